import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

T.TextField {
    id: field

    Layout.fillWidth: true
    implicitWidth: Theme.dp(80)
    implicitHeight: Theme.touch
    leftPadding: Theme.margin
    rightPadding: Theme.margin
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.inkOnAccent
    font.family: Theme.headingFont
    font.bold: true
    font.wordSpacing: Theme.tight
    font.pixelSize: Theme.body
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
        border.color: Theme.accentText
        border.width: field.activeFocus ? Theme.dp(2) : 0

        Label {
            anchors.fill: parent
            leftPadding: field.leftPadding
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.muted
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
