import QtQuick
import QtQuick.Templates as T
import Make24

// What all that can be pressed shares: keys, a ring for the keyboard's focus, and a spoken name.
T.AbstractButton {
    id: control

    property real radius: Theme.radius
    property int ringGap: Theme.tight
    // How far a key's face has gone down onto its edge.
    readonly property real sunk: down || !enabled ? Theme.tight : 0

    function stepFocus(forwards: bool): void {
        nextItemInFocusChain(forwards).forceActiveFocus(forwards ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    // A click leaves the focus where it is, so that typing still reaches the game.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: if (enabled)
        clicked()
    onVisibleChanged: if (!visible)
        focus = false
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onRightPressed: stepFocus(true)
    Keys.onDownPressed: stepFocus(true)
    Keys.onLeftPressed: stepFocus(false)
    Keys.onUpPressed: stepFocus(false)

    Rectangle {
        anchors.fill: parent
        anchors.margins: -control.ringGap
        z: 1
        visible: control.visualFocus
        radius: control.radius + control.ringGap
        color: "transparent"
        border.color: Theme.ink
        border.width: Theme.dp(2.5)
    }
}
