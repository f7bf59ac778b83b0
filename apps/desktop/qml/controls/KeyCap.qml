import QtQuick
import Make24

// A button's body: a face on a darker edge, which it sinks into when pressed.
Item {
    id: cap

    required property Pressable button
    property bool lit: false

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: Theme.tight
        radius: cap.button.radius
        color: cap.lit ? Theme.accentEdge : Theme.keyEdge
        visible: cap.button.enabled
    }

    Rectangle {
        readonly property color base: !cap.button.enabled ? Theme.well : cap.lit ? Theme.accent : Theme.key

        y: cap.button.sunk
        width: parent.width
        height: parent.height - Theme.tight
        radius: cap.button.radius
        color: cap.button.hovered && cap.button.enabled ? Qt.tint(base, Theme.dark || cap.lit ? "#18FFFFFF" : "#14FFC63F") : base
    }
}
