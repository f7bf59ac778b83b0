pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// One of a few values, side by side.
ColumnLayout {
    id: choice

    property string title
    property var values: []
    property var labels: values
    property var current

    signal picked(var value)

    Layout.fillWidth: true
    spacing: Theme.tight

    Caption {
        visible: text !== ""
        text: choice.title
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.touch
        radius: Theme.radius
        color: Theme.well

        RowLayout {
            anchors.fill: parent
            spacing: 0

            Repeater {
                model: choice.values.length

                Pressable {
                    id: option

                    required property int index
                    readonly property bool chosen: choice.values[index] === choice.current

                    objectName: choice.objectName + ":" + choice.values[index]
                    Layout.fillWidth: true
                    text: choice.labels[index]
                    horizontalPadding: Theme.tight
                    Accessible.role: Accessible.RadioButton
                    Accessible.name: choice.title + " " + text
                    Accessible.checked: chosen
                    onClicked: choice.picked(choice.values[index])

                    background: Item {
                        Rectangle {
                            anchors.fill: parent
                            anchors.margins: Theme.dp(3)
                            visible: option.chosen || option.hovered
                            radius: Theme.radius - Theme.dp(3)
                            color: option.chosen ? Theme.key : Theme.table
                            border.color: Theme.accentText
                            border.width: option.chosen ? Theme.dp(2) : 0
                        }
                    }

                    contentItem: Label {
                        text: option.text
                        strong: true
                        wrapMode: Text.NoWrap
                        color: option.chosen ? Theme.ink : Theme.muted
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
