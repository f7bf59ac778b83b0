pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    title: qsTr("Settings")
    widest: Theme.wide ? Theme.dp(900) : Theme.column

    GridLayout {
        columns: Theme.wide ? 2 : 1
        columnSpacing: Theme.section
        rowSpacing: Theme.margin

        Panel {
            Layout.preferredWidth: 1

            Choice {
                objectName: "language"
                title: qsTr("Language")
                values: ["system", "en", "zh"]
                labels: [qsTr("Automatic"), "English", "中文"]
                current: App.settings.language
                onPicked: value => App.change({
                        "language": value
                    })
            }

            Choice {
                objectName: "theme"
                title: qsTr("Table")
                values: ["light", "dark"]
                labels: [qsTr("Light"), qsTr("Dark")]
                current: App.settings.theme
                onPicked: value => App.change({
                        "theme": value
                    })
            }

            Toggle {
                objectName: "less_motion"
                text: qsTr("Less motion")
                isOn: App.settings.less_motion
                onClicked: App.change({
                        "less_motion": !isOn
                    })
            }
        }

        Panel {
            Layout.preferredWidth: 1
            title: qsTr("Playing by keyboard")

            Repeater {
                model: [["1–13  A J Q K", qsTr("Cards; T or 0 is 10 too")], ["+ - * / ( )", qsTr("Signs and brackets")], ["Enter", qsTr("Done, or the next hand")], ["Backspace  Del", qsTr("Take back, or clear")], ["Ctrl+V", qsTr("Paste an answer")], ["H  N  G", qsTr("Hint, no solution, give up")], ["D  S", qsTr("Deal, set cards")], ["E  L", qsTr("Step by step, all solutions")], ["I  P", qsTr("Keypad or merge, pause")], ["Z  M", qsTr("Buzz in a duel")], ["Tab  Esc", qsTr("Next button, back")], ["F11  Ctrl+Q", qsTr("Full screen, quit")]]

                RowLayout {
                    id: line

                    required property var modelData

                    Label {
                        Layout.preferredWidth: Theme.dp(Theme.wide ? 140 : 108)
                        text: line.modelData[0]
                        size: Theme.wide ? Theme.body : Theme.small
                        strong: true
                        color: Theme.accentText
                    }

                    Label {
                        Layout.fillWidth: true
                        text: line.modelData[1]
                        size: Theme.wide ? Theme.body : Theme.small
                    }
                }
            }
        }
    }
}
