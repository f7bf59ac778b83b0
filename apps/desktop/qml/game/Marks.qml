pragma ComponentBehavior: Bound
import QtQuick
import Make24

// How each of the daily five went.
Row {
    id: marks

    property int size: Theme.dp(30)

    spacing: Theme.dp(6)
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%1 of %2 solved").arg(Table.view.score).arg(Table.view.goal)

    Repeater {
        model: Table.view.mode === "daily" ? Table.view.goal : 0

        Rectangle {
            id: dot

            required property int index
            readonly property string mark: Table.view.marks[index] ?? ""

            width: marks.size
            height: width
            radius: width / 2
            color: mark === "won" ? Theme.accent : mark === "" ? Theme.well : Theme.key
            border.color: Theme.accentText
            border.width: index + 1 === Table.view.round && mark === "" ? Theme.dp(2) : 0

            Label {
                anchors.centerIn: parent
                visible: dot.mark === ""
                text: dot.index + 1
                strong: true
                color: Theme.muted
                Accessible.ignored: true
            }

            Icon {
                anchors.centerIn: parent
                visible: dot.mark !== ""
                name: dot.mark === "won" ? "check" : dot.mark === "hinted" ? "hint" : "close"
                size: marks.size * 0.62
                color: dot.mark === "won" ? Theme.inkOnAccent : Theme.ink
            }
        }
    }
}
