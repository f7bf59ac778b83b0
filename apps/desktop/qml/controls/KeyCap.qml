import QtQuick
import Make24

// A button's body: a face on a darker edge, which it sinks into when pressed.
Item {
    id: cap

    required property Pressable button
    property bool lit: false
    readonly property int depth: Theme.dp(4)
    readonly property real sunk: button.down || !button.enabled ? depth : 0

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: cap.depth
        radius: cap.button.radius
        color: cap.lit ? Theme.accentEdge : Theme.keyEdge
        visible: cap.button.enabled
    }

    Rectangle {
        readonly property color base: !cap.button.enabled ? Theme.well : cap.lit ? Theme.accent : Theme.key

        y: cap.sunk
        width: parent.width
        height: parent.height - cap.depth
        radius: cap.button.radius
        color: cap.button.hovered && cap.button.enabled ? Qt.tint(base, Theme.dark || cap.lit ? "#18FFFFFF" : "#14FFC63F") : base
    }
}
