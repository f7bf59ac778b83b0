pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// The way out, how the game stands, and pause.
ColumnLayout {
    id: header

    readonly property var view: Table.view
    readonly property bool finished: view.phase === "finished"
    readonly property int seconds: Math.ceil(Table.timeLeft / 1000)

    signal leaveWanted
    signal paceWanted
    signal cardsWanted

    spacing: 0

    component Figure: Row {
        id: figure

        property string symbol
        property string text
        property string meaning

        spacing: Theme.tight
        Accessible.role: Accessible.StaticText
        Accessible.name: meaning + " " + text

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: figure.symbol
            color: Theme.accentText
        }

        Label {
            text: figure.text
            size: Theme.large
            strong: true
            Accessible.ignored: true
        }
    }

    RowLayout {
        spacing: Theme.tight

        Button {
            objectName: "back"
            text: qsTr("Back")
            symbol: "back"
            symbolOnly: true
            quiet: true
            onClicked: header.leaveWanted()
        }

        Button {
            objectName: "pace"
            visible: header.view.mode === "practice"
            text: header.view.origin === "review" ? qsTr("Review") : header.view.origin === "set" ? qsTr("Your cards") : Theme.heading(header.view.level) || qsTr("Practice")
            symbol: "down"
            symbolSize: Theme.body
            quiet: true
            Accessible.description: qsTr("Choose a level")
            onClicked: header.paceWanted()
        }

        Item {
            Layout.fillWidth: true
        }

        Figure {
            visible: header.view.mode === "practice"
            symbol: "flame"
            text: header.view.score
            meaning: qsTr("Streak")
        }

        Figure {
            visible: header.view.mode === "sprint" && !header.finished
            Layout.preferredWidth: Theme.dp(88)
            symbol: "timer"
            text: Math.floor(header.seconds / 60) + ":" + String(header.seconds % 60).padStart(2, "0")
            meaning: qsTr("Time left")
        }

        Figure {
            visible: header.view.mode === "sprint" && !header.finished
            symbol: "star"
            text: header.view.score
            meaning: qsTr("Score")
        }

        Marks {
            visible: header.view.mode === "daily" && !header.finished
        }

        Label {
            objectName: "foundCount"
            visible: header.view.mode === "find_all" && header.view.phase !== "paused"
            text: qsTr("%1 of %2 found").arg(header.view.found.length).arg(header.view.goal)
            size: Theme.large
            strong: true
        }

        DuelScore {
            visible: header.view.mode === "duel" && !header.finished
        }

        Item {
            Layout.fillWidth: true
            visible: header.view.mode !== "practice"
        }

        Button {
            objectName: "set_cards"
            visible: header.view.mode === "practice"
            enabled: Boolean(header.view.offered.set_cards)
            text: qsTr("Set cards")
            symbol: "edit"
            symbolOnly: !Theme.wide
            quiet: true
            onClicked: header.cardsWanted()
        }

        Key {
            Layout.fillWidth: false
            move: "pause"
            text: qsTr("Pause")
            symbol: "pause"
            symbolOnly: true
            quiet: true
            opacity: header.finished ? 0 : 1
        }
    }

    Meter {
        Layout.margins: Theme.gap
        Layout.topMargin: Theme.tight
        Layout.bottomMargin: 0
        visible: header.view.timeAllowed > 0 && !header.finished
        opacity: Table.timeLeft >= 0 ? 1 : 0
        share: Table.timeLeft / Math.max(1, header.view.timeAllowed)
    }
}
