pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    id: page

    readonly property var progress: Results.progress
    readonly property var total: progress.total ?? {}
    readonly property bool hasRounds: total.rounds > 0

    function seconds(time: real): string {
        return time >= 0 ? qsTr("%1 s").arg(time < 9.95 ? time.toFixed(1) : Math.round(time)) : "–";
    }

    function successBars(tallies: var): var {
        return (tallies ?? []).map(tally => ({
                    "label": Theme.heading(tally.label),
                    "value": tally.rounds > 0 ? tally.won / tally.rounds : -1,
                    "text": Math.round(100 * tally.won / tally.rounds) + "%"
                }));
    }

    function timeBars(tallies: var): var {
        return (tallies ?? []).map(tally => ({
                    "label": Theme.heading(tally.label),
                    "value": tally.meanTime,
                    "text": String(Math.round(tally.meanTime))
                }));
    }

    title: App.settings.player ? qsTr("Progress: %1").arg(App.settings.player) : qsTr("Progress")
    widest: Theme.wide ? Theme.dp(960) : Theme.column

    Panel {
        visible: page.total.rounds === 0
        title: qsTr("Nothing here yet")

        Label {
            Layout.fillWidth: true
            text: qsTr("Play a few hands, and your wins, times and streaks will show up here.")
            color: Theme.muted
        }
    }

    GridLayout {
        visible: page.hasRounds
        columns: Theme.wide ? 9 : 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: !page.hasRounds ? [] : [["rounds", qsTr("Rounds"), page.total.rounds], ["won", qsTr("Wins"), page.total.won], ["hinted", qsTr("With hints"), page.total.wonWithHints], ["gaveUp", qsTr("Give-ups"), page.total.gaveUp], ["wrongTries", qsTr("Wrong tries"), page.total.wrongTries], ["streak", qsTr("Streak"), page.progress.streak], ["bestStreak", qsTr("Best streak"), page.progress.bestStreak], ["meanTime", qsTr("Average time"), page.seconds(page.total.meanTime)], ["bestTime", qsTr("Best time"), page.seconds(page.total.bestTime)]]

            Rectangle {
                id: figure

                required property var modelData

                Layout.fillWidth: true
                implicitHeight: Theme.dp(68)
                radius: Theme.radius
                color: Theme.panel

                Column {
                    anchors.centerIn: parent

                    Label {
                        objectName: "total:" + figure.modelData[0]
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: figure.modelData[2]
                        size: text.length > 5 ? Theme.large : Theme.title
                        strong: true
                        color: Theme.accentText
                    }

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: figure.modelData[1]
                        size: Theme.small
                        color: Theme.muted
                    }
                }
            }
        }
    }

    GridLayout {
        visible: page.hasRounds
        columns: Theme.wide ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.margin

        Panel {
            title: qsTr("Hands won, week by week")

            BarChart {
                bars: page.successBars(page.progress.weeks)
                highest: 1
            }
        }

        Panel {
            title: qsTr("Seconds for a win, week by week")

            BarChart {
                bars: page.timeBars(page.progress.weeks)
            }
        }

        Panel {
            title: qsTr("Hands won, by level")

            BarChart {
                bars: page.successBars(page.progress.levels)
                highest: 1
            }
        }

        Panel {
            title: qsTr("Seconds for a win, by level")

            BarChart {
                bars: page.timeBars(page.progress.levels)
            }
        }
    }

    Panel {
        visible: kinds.count > 0
        title: qsTr("Hands that you miss most")

        Repeater {
            id: kinds

            model: (page.progress.mostMissed ?? []).slice(0, 4)

            ColumnLayout {
                id: kind

                required property var modelData

                spacing: Theme.tight

                RowLayout {
                    Label {
                        Layout.fillWidth: true
                        text: Theme.heading(kind.modelData.label)
                    }

                    Label {
                        text: qsTr("%1 of %2").arg(kind.modelData.missed).arg(kind.modelData.rounds)
                        color: Theme.muted
                    }
                }

                Meter {
                    share: kind.modelData.missed / kind.modelData.rounds
                }
            }
        }
    }

    Button {
        objectName: "export"
        Layout.alignment: Qt.AlignHCenter
        visible: page.hasRounds
        text: qsTr("Export as CSV…")
        symbol: "save"
        onClicked: exportSheet.open()
    }

    FileSheet {
        id: exportSheet

        title: qsTr("Export the history")
        patterns: ["*.csv"]
        suggestedName: qsTr("make24-history.csv")
        onChosen: path => Results.exportHistory(path)
    }
}
