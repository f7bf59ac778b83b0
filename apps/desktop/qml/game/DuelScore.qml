pragma ComponentBehavior: Bound
import QtQuick
import Make24

// Both players' points. Whoever is answering is lit.
Row {
    spacing: Theme.gap

    Repeater {
        model: 2

        Rectangle {
            id: side

            required property int index
            readonly property bool answering: Table.view.turn === index
            readonly property color ink: answering ? Theme.inkOnAccent : Theme.ink

            width: Theme.dp(Theme.wide ? 260 : 118)
            height: Theme.dp(Theme.wide ? 64 : 44)
            radius: Theme.radius
            color: answering ? Theme.accent : Theme.well

            Row {
                anchors.centerIn: parent
                spacing: Theme.wide ? Theme.section : Theme.gap
                layoutDirection: side.index === 0 ? Qt.LeftToRight : Qt.RightToLeft

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    text: Theme.sideName(side.index)
                    size: Theme.wide ? Theme.title : Theme.body
                    strong: true
                    color: side.ink
                }

                Label {
                    objectName: "points" + side.index
                    anchors.verticalCenter: parent.verticalCenter
                    text: Table.view.points[side.index]
                    size: Theme.wide ? Theme.display : Theme.title
                    strong: true
                    color: side.ink
                }
            }
        }
    }
}
