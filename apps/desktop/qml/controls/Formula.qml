pragma ComponentBehavior: Bound
import QtQuick
import Make24

// Arithmetic as it is written at school, with stacked fractions. It shrinks to fit its width.
Item {
    id: formula

    // Numbers and signs, like ["8", "÷", "1/3"].
    property var parts: []
    property int size: Theme.large
    property color color: Theme.ink
    property int marked: -1

    implicitWidth: row.implicitWidth
    implicitHeight: Math.max(row.implicitHeight, size * 1.25)
    Accessible.role: Accessible.StaticText
    Accessible.name: parts.join(" ")

    Row {
        id: row

        anchors.centerIn: parent
        scale: Math.min(1, formula.width / Math.max(1, implicitWidth))

        Repeater {
            model: formula.parts

            Rectangle {
                id: part

                required property int index
                required property string modelData
                readonly property var halves: modelData.split("/")
                readonly property bool stacked: halves.length > 1
                readonly property bool isMarked: index === formula.marked
                readonly property color ink: isMarked ? Theme.inkOnAccent : formula.color
                readonly property real air: formula.marked >= 0 ? 0.3 : "+−×÷=".includes(modelData) ? 0.44 : 0.04

                anchors.verticalCenter: parent?.verticalCenter
                width: stack.width + formula.size * air
                height: stack.height
                radius: Theme.dp(6)
                color: isMarked ? Theme.accent : "transparent"

                Column {
                    id: stack

                    anchors.centerIn: parent

                    Label {
                        id: numerator

                        anchors.horizontalCenter: parent.horizontalCenter
                        text: part.halves[0]
                        size: formula.size * (part.stacked ? 0.8 : 1)
                        height: part.stacked ? size * 1.08 : implicitHeight
                        strong: true
                        color: part.ink
                        Accessible.ignored: true
                    }

                    Rectangle {
                        visible: part.stacked
                        width: Math.max(numerator.width, denominator.width) + formula.size * 0.2
                        height: Math.max(1.5, formula.size / 14)
                        radius: height / 2
                        color: part.ink
                    }

                    Label {
                        id: denominator

                        anchors.horizontalCenter: parent.horizontalCenter
                        visible: part.stacked
                        text: part.halves[1] ?? ""
                        size: numerator.size
                        height: numerator.height
                        strong: true
                        color: part.ink
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
