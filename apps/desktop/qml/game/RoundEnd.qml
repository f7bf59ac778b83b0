pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// After a round: how it went or how it goes, and the next hand.
ColumnLayout {
    id: end

    readonly property var view: Table.view
    readonly property bool won: view.phase === "won"
    readonly property bool isLast: view.winner >= 0 || (view.mode === "daily" && view.marks.length === view.goal)
    readonly property int stepsInRow: view.steps.length > 3 && !Theme.wide ? 3 : view.steps.length

    signal stepsWanted
    signal solutionsWanted

    function praise(): string {
        const cheers = [qsTr("Well done!"), qsTr("Brilliant!"), qsTr("You got it!"), qsTr("Nice work!")];
        return view.mode === "practice" && view.score >= 3 ? qsTr("%1 in a row!").arg(view.score) : cheers[view.round % cheers.length];
    }

    function facts(): string {
        const time = view.hinted ? qsTr("%1 with a hint").arg(view.roundTime) : view.roundTime;
        return [time, Theme.heading(view.level), Theme.heading(view.trait)].filter(fact => fact !== "").join("  ·  ");
    }

    spacing: Theme.dp(6)

    GridLayout {
        Layout.fillHeight: true
        visible: !end.won && end.view.steps.length > 0
        columns: Math.max(1, end.stepsInRow)
        columnSpacing: Theme.dp(6)
        rowSpacing: Theme.dp(6)

        Repeater {
            model: end.view.steps

            Rectangle {
                id: step

                required property var modelData

                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: Theme.touch
                radius: Theme.radius
                color: Theme.panel

                Formula {
                    objectName: "step"
                    anchors.fill: parent
                    anchors.margins: Theme.dp(6)
                    parts: step.modelData
                }
            }
        }
    }

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: end.won || end.view.steps.length === 0
        text: end.won ? end.praise() : ""
        size: Theme.title
        strong: true
        color: Theme.accentText
        horizontalAlignment: Text.AlignHCenter
    }

    Caption {
        visible: end.won
        text: end.facts()
        horizontalAlignment: Text.AlignHCenter
    }

    RowLayout {
        visible: end.view.steps.length > 0
        spacing: 0

        Button {
            objectName: "steps"
            Layout.fillWidth: true
            text: qsTr("Step by step")
            symbol: "steps"
            quiet: true
            onClicked: end.stepsWanted()
        }

        Button {
            objectName: "solutions"
            Layout.fillWidth: true
            text: qsTr("All solutions")
            symbol: "list"
            quiet: true
            onClicked: end.solutionsWanted()
        }
    }

    Key {
        Layout.preferredHeight: Theme.keyHeight
        move: "next"
        text: end.isLast ? qsTr("See the result") : qsTr("Next hand")
        size: Theme.large
        primary: true
    }
}
