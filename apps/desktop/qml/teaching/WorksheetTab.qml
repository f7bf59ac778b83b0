import QtQuick
import QtQuick.Layouts
import Make24

GridLayout {
    id: tab

    // The height that is in sight.
    property real room
    property var rules: App.presets.classic
    property int count: 10
    property int versions: 1
    property string level: ""
    property string language: App.language
    property string paper: Qt.locale().measurementSystem === Locale.ImperialUSSystem ? "letter" : "a4"
    property int seed: newSeed()

    function newSeed(): int {
        return Math.floor(Math.random() * 1000000);
    }

    function changeRules(changes: var): void {
        rules = Object.assign({}, rules, changes);
    }

    columns: Theme.wide ? 2 : 1
    columnSpacing: Theme.section
    rowSpacing: Theme.margin

    ColumnLayout {
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
        Layout.fillHeight: false
        spacing: Theme.tight

        Item {
            Layout.fillWidth: true
            implicitHeight: Math.min(tab.room - Theme.touch - (Theme.wide ? 0 : Theme.dp(150)), Theme.dp(600))

            WorksheetPreview {
                id: preview

                readonly property real aspect: tab.paper === "a4" ? 297 / 210 : 11 / 8.5

                objectName: "preview"
                x: Math.round((parent.width - width) / 2)
                width: Math.floor(Math.min(parent.width, parent.height / aspect))
                height: Math.round(width * aspect)
                opacity: ready ? 1 : 0.6
                options: Object.assign({
                        "count": tab.count,
                        "versions": tab.versions,
                        "level": tab.level,
                        "title": title.text,
                        "language": tab.language,
                        "paper": tab.paper,
                        "seed": tab.seed
                    }, tab.rules)
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Preview of the worksheet")
            }

            Fault {
                objectName: "worksheetFault"
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.section
                message: preview.fault
            }
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter

            Button {
                text: qsTr("Previous page")
                symbol: "back"
                symbolOnly: true
                quiet: true
                enabled: preview.page > 0
                onClicked: preview.page -= 1
            }

            Label {
                text: preview.pageCount > 0 ? qsTr("Page %1 of %2").arg(preview.page + 1).arg(preview.pageCount) : ""
                color: Theme.muted
            }

            Button {
                objectName: "nextPage"
                text: qsTr("Next page")
                symbol: "forward"
                symbolOnly: true
                quiet: true
                enabled: preview.page + 1 < preview.pageCount
                onClicked: preview.page += 1
            }
        }
    }

    ColumnLayout {
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
        Layout.fillHeight: false
        spacing: Theme.margin

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "otherHands"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.keyHeight
                text: qsTr("Other hands")
                symbol: "again"
                onClicked: tab.seed = tab.newSeed()
            }

            Button {
                objectName: "savePdf"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.keyHeight
                text: qsTr("Save PDF…")
                symbol: "save"
                primary: true
                enabled: preview.ready
                onClicked: saveSheet.open()
            }
        }

        Panel {
            Field {
                id: title

                objectName: "worksheetTitle"
                placeholderText: qsTr("Title")
                maximumLength: 75
            }

            Stepper {
                objectName: "count"
                title: qsTr("Hands on a sheet")
                value: tab.count
                lowest: 1
                highest: 100
                onPicked: value => tab.count = value
            }

            Stepper {
                objectName: "versions"
                title: qsTr("Versions")
                value: tab.versions
                lowest: 1
                highest: 20
                onPicked: value => tab.versions = value
            }

            Choice {
                objectName: "level"
                title: qsTr("Level")
                values: ["", "easy", "medium", "hard", "expert"]
                labels: [qsTr("All"), qsTr("Easy"), qsTr("Medium"), qsTr("Hard"), qsTr("Expert")]
                current: tab.level
                onPicked: value => tab.level = value
            }

            RowLayout {
                spacing: Theme.gap

                Choice {
                    title: qsTr("Language")
                    values: ["en", "zh"]
                    labels: ["English", "中文"]
                    current: tab.language
                    onPicked: value => tab.language = value
                }

                Choice {
                    title: qsTr("Paper")
                    values: ["a4", "letter"]
                    labels: ["A4", "Letter"]
                    current: tab.paper
                    onPicked: value => tab.paper = value
                }
            }

            Button {
                objectName: "worksheetRules"
                Layout.fillWidth: true
                Layout.topMargin: Theme.tight
                text: qsTr("Cards and rules…")
                symbol: "sliders"
                onClicked: rulesSheet.open()
            }
        }
    }

    Sheet {
        id: rulesSheet

        title: qsTr("Cards and rules")

        Presets {
            rules: tab.rules
            onChanged: changes => tab.changeRules(changes)
        }

        RulesEditor {
            rules: tab.rules
            onChanged: changes => tab.changeRules(changes)
        }
    }

    FileSheet {
        id: saveSheet

        title: qsTr("Save the worksheet")
        patterns: ["*.pdf"]
        suggestedName: qsTr("worksheet-%1.pdf").arg(String(tab.seed))
        onChosen: path => preview.save(path)
    }
}
