pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

ColumnLayout {
    id: keypad

    readonly property var view: Table.view
    readonly property bool wrong: view.tone === "wrong" && view.attempt.parts.length > 0

    signal stepsWanted

    spacing: Theme.dp(6)

    component Sign: Key {
        Layout.preferredWidth: 1
        Layout.preferredHeight: Theme.keyHeight
        symbol: move
        symbolSize: Theme.dp(26)
        symbolOnly: true
        primary: Table.view.operator === move
    }

    component Tool: Key {
        quiet: true
        stacked: true
        visible: enabled
    }

    RowLayout {
        spacing: Theme.dp(6)

        Sign {
            move: "+"
            text: qsTr("Plus")
        }

        Sign {
            move: "-"
            text: qsTr("Minus")
        }

        Sign {
            move: "*"
            text: qsTr("Times")
        }

        Sign {
            move: "/"
            text: qsTr("Divided by")
        }

        Sign {
            visible: !keypad.view.merging
            move: "open"
            symbol: "("
            text: qsTr("Open bracket")
        }

        Sign {
            visible: !keypad.view.merging
            move: "close"
            symbol: ")"
            text: qsTr("Close bracket")
        }
    }

    RowLayout {
        spacing: Theme.dp(6)

        Key {
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            move: "backspace"
            text: keypad.view.merging ? qsTr("Undo") : qsTr("Backspace")
            symbol: keypad.view.merging ? "undo" : "backspace"
            symbolOnly: !keypad.view.merging && !Theme.wide
        }

        Key {
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            move: "clear"
            text: qsTr("Clear")
        }

        Key {
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            visible: !keypad.view.merging
            move: "done"
            text: qsTr("Done")
            symbol: "check"
            primary: !keypad.wrong
        }
    }

    RowLayout {
        Layout.preferredHeight: Theme.keyHeight
        visible: !keypad.wrong
        spacing: 0

        Tool {
            move: "hint"
            text: keypad.view.tone === "hint" ? qsTr("More help") : qsTr("Hint")
            symbol: "hint"
        }

        Tool {
            move: "claim"
            text: qsTr("No solution")
            symbol: "none"
        }

        Tool {
            move: "give_up"
            text: keypad.view.mode === "sprint" || keypad.view.mode === "duel" ? qsTr("Pass") : qsTr("Give up")
            symbol: "flag"
        }

        Tool {
            move: "next"
            text: qsTr("Deal")
            symbol: "cards"
        }

        Tool {
            move: "switch_input"
            text: keypad.view.merging ? qsTr("Keypad") : qsTr("Merge")
            symbol: keypad.view.merging ? "keypad" : "merge"
        }
    }

    RowLayout {
        Layout.preferredHeight: Theme.keyHeight
        visible: keypad.wrong
        spacing: Theme.dp(6)

        Button {
            objectName: "tryAgain"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Try again")
            primary: true
            onClicked: Table.act("retry")
        }

        Button {
            objectName: "showAnswer"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: qsTr("Show answer")
            symbol: "flag"
            quiet: true
            stacked: true
            onClicked: Table.act("give_up")
        }

        Button {
            objectName: "steps"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: qsTr("Step by step")
            symbol: "steps"
            quiet: true
            stacked: true
            onClicked: keypad.stepsWanted()
        }
    }
}
