pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// The player chooses the cards, by tapping or typing. The library says whether they will do.
Sheet {
    id: sheet

    readonly property var words: field.text.split(/[\s,，]+/).filter(word => word !== "")

    function deal(): void {
        fault.message = Table.setCards(field.text);
        if (!fault.message)
            close();
    }

    title: qsTr("Set cards")
    widest: Theme.dp(400)
    onAboutToShow: field.clear()
    onOpened: field.forceActiveFocus()

    Field {
        id: field

        objectName: "cardsField"
        Layout.preferredHeight: Theme.keyHeight
        placeholderText: qsTr("Tap or type %1 cards").arg(App.settings.cards)
        font.pixelSize: Theme.large
        maximumLength: 60
        onTextChanged: fault.message = null
        onAccepted: sheet.deal()
    }

    GridLayout {
        columns: 5
        columnSpacing: Theme.dp(6)
        rowSpacing: Theme.dp(6)

        Repeater {
            model: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")

            Button {
                required property string modelData

                objectName: "rank:" + modelData
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: Theme.keyHeight
                text: modelData
                size: Theme.large
                enabled: sheet.words.length < App.settings.cards
                onClicked: field.text = sheet.words.concat([modelData]).join(" ")
            }
        }

        Button {
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Layout.preferredWidth: 2
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Backspace")
            symbol: "backspace"
            symbolOnly: true
            enabled: sheet.words.length > 0
            onClicked: field.text = sheet.words.slice(0, -1).join(" ")
        }
    }

    Fault {
        id: fault

        objectName: "cardsFault"
    }

    Button {
        objectName: "useCards"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.keyHeight
        text: qsTr("Play these cards")
        primary: true
        onClicked: sheet.deal()
    }
}
