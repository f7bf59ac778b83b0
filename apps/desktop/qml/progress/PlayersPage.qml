pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    id: page

    title: qsTr("Players")
    widest: Theme.dp(460)

    Repeater {
        model: Results.players

        RowLayout {
            id: row

            required property int index
            required property string modelData

            spacing: Theme.tight

            Tile {
                objectName: "player" + row.index
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.keyHeight
                text: Theme.playerName(row.modelData)
                symbol: "person"
                chosen: App.settings.player === row.modelData
                onClicked: {
                    App.change({
                            "player": row.modelData
                        });
                    page.backWanted();
                }
            }

            Button {
                objectName: "rename" + row.index
                text: qsTr("Rename")
                symbol: "edit"
                symbolOnly: true
                quiet: true
                onClicked: nameSheet.ask(true, row.modelData)
            }

            Button {
                objectName: "delete" + row.index
                text: qsTr("Delete")
                symbol: "bin"
                symbolOnly: true
                quiet: true
                onClicked: {
                    deleteSheet.player = row.modelData;
                    deleteSheet.open();
                }
            }
        }
    }

    Button {
        objectName: "addPlayer"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.keyHeight
        text: qsTr("New player")
        symbol: "+"
        onClicked: nameSheet.ask(false, "")
    }

    Caption {
        text: qsTr("Each player has their own results, kept on this computer.")
        horizontalAlignment: Text.AlignHCenter
    }

    Sheet {
        id: nameSheet

        property bool renaming
        property string player

        function ask(renaming: bool, player: string): void {
            nameSheet.renaming = renaming;
            nameSheet.player = player;
            field.text = player;
            fault.message = null;
            open();
        }

        function save(): void {
            renaming ? Results.renamePlayer(player, field.text) : Results.addPlayer(field.text);
        }

        title: renaming ? qsTr("Rename") : qsTr("New player")
        widest: Theme.dp(380)
        onOpened: field.forceActiveFocus()

        Field {
            id: field

            objectName: "playerName"
            placeholderText: qsTr("Name")
            onAccepted: nameSheet.save()
        }

        Fault {
            id: fault

            objectName: "nameFault"
        }

        Button {
            objectName: "saveName"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Save")
            primary: true
            onClicked: nameSheet.save()
        }
    }

    Connections {
        function onNamed(refusal: var): void {
            fault.message = refusal;
            if (!refusal)
                nameSheet.close();
        }

        target: Results
    }

    Question {
        id: deleteSheet

        property string player

        title: qsTr("Delete %1?").arg(Theme.playerName(player))
        detail: qsTr("All their results go too. This cannot be undone.")
        confirmText: qsTr("Delete")
        onConfirmed: Results.removePlayer(player)
    }
}
