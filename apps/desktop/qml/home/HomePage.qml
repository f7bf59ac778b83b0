pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// The first screen: one tap starts a game.
Page {
    id: page

    function play(): void {
        if (Table.view.mode === "practice") {
            Table.act("resume");
            pageWanted("game/GamePage");
        } else {
            Table.start("practice");
        }
    }

    Component.onCompleted: Results.loadOverview()
    Keys.onReturnPressed: play()
    Keys.onEnterPressed: play()

    component Mode: Tile {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: Theme.dp(Theme.wide ? 84 : 68)
        onClicked: Table.start(objectName)
    }

    component Place: Button {
        Layout.fillWidth: true
        quiet: true
        stacked: true
    }

    Backdrop {
        anchors.fill: parent
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: Theme.gap
        spacing: 0

        RowLayout {
            spacing: 0

            Button {
                objectName: "players"
                Layout.maximumWidth: page.width - Theme.dp(190)
                text: Theme.playerName(App.settings.player)
                symbol: "person"
                quiet: true
                Accessible.description: qsTr("Players")
                onClicked: page.pageWanted("progress/PlayersPage")
            }

            Item {
                Layout.fillWidth: true
            }

            Button {
                objectName: "otherLanguage"
                text: App.language === "zh" ? "English" : "中文"
                quiet: true
                onClicked: App.change({
                        "language": App.language === "zh" ? "en" : "zh"
                    })
            }

            Button {
                objectName: "settings"
                text: qsTr("Settings")
                symbol: "settings"
                symbolOnly: !Theme.wide
                quiet: true
                onClicked: page.pageWanted("home/SettingsPage")
            }

            Button {
                objectName: "quit"
                text: qsTr("Quit")
                symbol: "power"
                symbolOnly: !Theme.wide
                quiet: true
                onClicked: page.quitWanted()
            }
        }

        GridLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: Theme.dp(Theme.wide ? 940 : 460)
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.maximumHeight: page.height
            Layout.fillHeight: true
            columns: Theme.wide ? 2 : 1
            columnSpacing: Theme.dp(40)
            rowSpacing: Theme.margin

            Hero {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumHeight: Theme.dp(380)
                Layout.preferredWidth: 5
            }

            ColumnLayout {
                Layout.fillHeight: false
                Layout.preferredWidth: 4
                spacing: Theme.gap

                Button {
                    objectName: "play"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.dp(Theme.wide ? 84 : 64)
                    text: qsTr("Play")
                    symbol: "play"
                    symbolSize: Theme.title
                    size: Theme.title
                    primary: true
                    onClicked: page.play()
                }

                GridLayout {
                    columns: 2
                    columnSpacing: Theme.gap
                    rowSpacing: Theme.gap

                    Mode {
                        objectName: "sprint"
                        text: qsTr("Sprint")
                        symbol: "timer"
                        detail: Results.bestSprint > 0 ? qsTr("Your best: %1").arg(Results.bestSprint) : qsTr("Two minutes")
                    }

                    Mode {
                        objectName: "daily"
                        text: qsTr("Daily")
                        symbol: "calendar"
                        detail: Results.dailyScore >= 0 ? qsTr("Solved today: %1").arg(Results.dailyScore) : qsTr("Today's five")
                    }

                    Mode {
                        objectName: "find_all"
                        text: qsTr("Find them all")
                        symbol: "search"
                        detail: qsTr("Every solution")
                    }

                    Mode {
                        objectName: "duel"
                        text: qsTr("Duel")
                        symbol: "bolt"
                        detail: qsTr("Two players")
                    }
                }

                RowLayout {
                    spacing: 0

                    Place {
                        objectName: "progress"
                        text: qsTr("Progress")
                        symbol: "chart"
                        onClicked: {
                            // The history is read while the page is being built.
                            Results.loadProgress();
                            page.pageWanted("progress/ProgressPage");
                        }
                    }

                    Place {
                        objectName: "rules"
                        text: qsTr("House rules")
                        symbol: "sliders"
                        onClicked: page.pageWanted("home/RulesPage")
                    }

                    Place {
                        objectName: "solver"
                        text: qsTr("Solver")
                        symbol: "equals"
                        onClicked: page.pageWanted("solving/SolverPage")
                    }

                    Place {
                        objectName: "teachers"
                        text: qsTr("For teachers")
                        symbol: "sheet"
                        onClicked: page.pageWanted("teaching/TeacherPage")
                    }
                }
            }
        }
    }
}
