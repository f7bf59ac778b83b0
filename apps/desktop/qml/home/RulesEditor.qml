import QtQuick
import QtQuick.Layouts
import Make24

// The house rules one by one, for the game and for worksheets.
ColumnLayout {
    id: editor

    required property var rules

    signal changed(var changes)

    function set(key: string, value: var): void {
        changed({
                [key]: value
            });
    }

    spacing: Theme.gap

    Stepper {
        objectName: "target"
        title: qsTr("Target")
        value: editor.rules.target
        highest: App.limits.target
        onPicked: value => editor.set("target", value)
    }

    Choice {
        objectName: "cards"
        title: qsTr("Cards in a hand")
        values: App.limits.cards
        current: editor.rules.cards
        onPicked: value => editor.set("cards", value)
    }

    Choice {
        objectName: "highest"
        title: qsTr("Highest card")
        values: App.limits.highest
        labels: values.map(rank => rank === 13 ? "K" : String(rank))
        current: editor.rules.highest
        onPicked: value => editor.set("highest", value)
    }

    Choice {
        objectName: "faces"
        visible: editor.rules.highest > 10
        title: qsTr("J, Q and K count")
        values: ["11-13", "10", "1"]
        labels: ["11, 12, 13", "10", "1"]
        current: editor.rules.faces
        onPicked: value => editor.set("faces", value)
    }

    OperatorChoice {
        current: editor.rules.operators
        onPicked: value => editor.set("operators", value)
    }

    Toggle {
        objectName: "whole_steps"
        text: qsTr("Whole numbers at every step")
        isOn: editor.rules.whole_steps
        onClicked: editor.set("whole_steps", !isOn)
    }

    Toggle {
        objectName: "impossible_hands"
        text: qsTr("Mix in impossible hands")
        isOn: editor.rules.impossible_hands
        onClicked: editor.set("impossible_hands", !isOn)
    }
}
