import QtQuick
import QtQuick.Layouts
import Make24

// The answer so far, the one that was judged, or the solution.
Rectangle {
    id: line

    readonly property var view: Table.view
    readonly property bool won: view.phase === "won"
    readonly property bool judged: view.attempt.parts.length > 0 && view.repeated < 0 && (won || view.tone === "wrong")
    readonly property var parts: view.phase === "lost" ? view.solution.parts : judged ? view.attempt.parts : view.entered.parts
    readonly property bool reachesTarget: parts.length > 0 && (won || view.phase === "lost")

    Layout.fillWidth: true
    implicitHeight: Theme.dp(56)
    radius: Theme.radius
    color: Theme.well
    border.color: won ? Theme.right : Theme.wrong
    border.width: won || view.tone === "wrong" ? Theme.dp(2) : 0

    Formula {
        objectName: "answer"
        anchors.fill: parent
        anchors.margins: Theme.gap
        parts: line.reachesTarget ? line.parts.concat(["=", String(line.view.target)]) : line.parts
        size: Theme.title
    }

    Label {
        anchors.centerIn: parent
        visible: line.parts.length === 0
        text: line.view.phase === "playing" ? qsTr("Make %1").arg(line.view.target) : qsTr("No solution")
        size: Theme.title
        strong: true
        color: Theme.accentText
    }
}
