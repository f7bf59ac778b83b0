pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

Sheet {
    id: sheet

    title: qsTr("Choose a level")
    widest: Theme.dp(380)

    Repeater {
        model: [["adaptive", qsTr("Follow me"), qsTr("Harder when you win, easier when you miss")], ["easy", qsTr("Easy"), ""], ["medium", qsTr("Medium"), ""], ["hard", qsTr("Hard"), ""], ["expert", qsTr("Expert"), ""], ["any", qsTr("Any hand"), qsTr("Just as the deck falls")]]

        Tile {
            required property var modelData

            objectName: "pace:" + modelData[0]
            Layout.fillWidth: true
            text: modelData[1]
            detail: modelData[2]
            chosen: App.settings.pace === modelData[0]
            onClicked: {
                App.change({
                        "pace": modelData[0]
                    });
                Table.start("practice");
                sheet.close();
            }
        }
    }
}
