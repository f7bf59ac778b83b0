import QtQuick
import QtQuick.Layouts
import Make24

// The result of a sprint, the daily five or a duel.
Interlude {
    id: finale

    readonly property var view: Table.view
    property bool copied: false

    signal homeWanted

    function headline(): string {
        if (view.mode === "duel")
            return qsTr("%1 wins!").arg(Theme.sideName(view.winner));
        if (view.mode === "daily")
            return qsTr("Today's five");
        return view.newBest ? qsTr("A new best!") : qsTr("Time is up");
    }

    function detail(): string {
        if (view.mode === "daily")
            return qsTr("Your time: %1. New hands tomorrow!").arg(view.totalTime);
        if (view.mode !== "sprint")
            return "";
        const best = view.newBest ? qsTr("Your best before: %1") : qsTr("Your best: %1");
        return qsTr("Hands solved in two minutes") + (view.previousBest >= 0 ? "\n" + best.arg(view.previousBest) : "");
    }

    onVisibleChanged: copied = false

    Label {
        objectName: "headline"
        Layout.fillWidth: true
        text: finale.headline()
        size: Theme.title
        strong: true
        horizontalAlignment: Text.AlignHCenter
    }

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: Theme.dp(168)
        implicitHeight: implicitWidth
        radius: width / 2
        color: Theme.paper
        border.color: Theme.accent
        border.width: Theme.dp(10)

        Label {
            objectName: "finalScore"
            anchors.centerIn: parent
            text: finale.view.mode === "duel" ? finale.view.points.join(" : ") : finale.view.mode === "daily" ? finale.view.score + "/" + finale.view.goal : finale.view.score
            size: Theme.display
            strong: true
            color: Theme.inkOnPaper
        }
    }

    Marks {
        Layout.alignment: Qt.AlignHCenter
        visible: finale.view.mode === "daily"
        size: Theme.touch
    }

    Label {
        Layout.fillWidth: true
        text: finale.detail()
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }

    Button {
        objectName: "copyResult"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.keyHeight
        visible: finale.view.mode === "daily"
        text: finale.copied ? qsTr("Copied") : qsTr("Copy the result")
        symbol: finale.copied ? "check" : "copy"
        primary: true
        onClicked: {
            App.copy(Theme.say(finale.view.shareable));
            finale.copied = true;
        }
    }

    Button {
        objectName: "playAgain"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.keyHeight
        visible: finale.view.mode !== "daily"
        text: qsTr("Play again")
        symbol: "again"
        primary: true
        onClicked: Table.start(finale.view.mode)
    }

    Button {
        objectName: "home"
        Layout.fillWidth: true
        text: qsTr("First screen")
        symbol: "home"
        quiet: true
        onClicked: finale.homeWanted()
    }
}
