pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

GridLayout {
    id: tab

    // The height that is in sight.
    property real room
    property string path
    property int target: 24
    property bool wholeSteps: false
    property bool penalty: true
    readonly property var keys: ["rank", "name", "correct", "repeated", "wrong", "score"]
    readonly property var options: ({
            "path": path,
            "target": target,
            "whole_steps": wholeSteps,
            "penalty": penalty
        })

    columns: Theme.wide ? 2 : 1
    columnSpacing: Theme.section
    rowSpacing: Theme.margin
    onOptionsChanged: if (path !== "")
        marks.mark(path, options)

    component Cells: RowLayout {
        id: cells

        property var texts: []
        property bool isTitle: false

        spacing: Theme.dp(2)

        Repeater {
            model: cells.texts.length

            Label {
                required property int index

                Layout.fillWidth: index === 1
                Layout.preferredWidth: Theme.dp(index === 0 ? 28 : Theme.wide ? 64 : 46)
                text: cells.texts[index]
                size: cells.isTitle ? Theme.small : Theme.body
                strong: !cells.isTitle && (index === 1 || index === 5)
                color: cells.isTitle ? Theme.muted : index === 5 ? Theme.accentText : Theme.ink
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
                horizontalAlignment: index < 2 ? Text.AlignLeft : Text.AlignHCenter
            }
        }
    }

    ClassMarks {
        id: marks
    }

    ColumnLayout {
        Layout.preferredWidth: 3
        Layout.alignment: Qt.AlignTop
        Layout.fillHeight: false
        spacing: Theme.gap

        Panel {
            title: tab.path.split("/").pop() || qsTr("A row for each answer")

            Label {
                Layout.fillWidth: true
                visible: marks.pupils.length === 0
                text: marks.working ? qsTr("Marking…") : qsTr("Use an Excel (xlsx) or CSV file with the columns name, cards and answer. Each different right answer earns a point.")
                color: Theme.muted
            }

            Fault {
                objectName: "marksFault"
                message: marks.fault
            }

            Cells {
                Layout.leftMargin: Theme.tight
                visible: marks.pupils.length > 0
                isTitle: true
                texts: ["#", qsTr("Name"), qsTr("Correct"), qsTr("Repeat"), qsTr("Wrong"), qsTr("Score")]
            }

            ListView {
                id: list

                Layout.fillWidth: true
                implicitHeight: Math.min(count * Theme.touch, tab.room - Theme.dp(Theme.wide ? 130 : 250))
                visible: count > 0
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                model: marks.pupils

                T.ScrollBar.vertical: ScrollBar {}

                delegate: Pressable {
                    id: row

                    required property int index
                    required property var modelData

                    objectName: "pupil" + index
                    width: list.width
                    leftPadding: Theme.tight
                    radius: Theme.gap
                    text: modelData.name
                    onActiveFocusChanged: if (activeFocus)
                        list.positionViewAtIndex(index, ListView.Contain)
                    onClicked: notes.show(text, marks.reasons(index))

                    background: Rectangle {
                        radius: row.radius
                        color: row.hovered || row.visualFocus ? Theme.key : row.index % 2 === 0 ? Theme.table : "transparent"
                    }

                    contentItem: Cells {
                        texts: tab.keys.map(key => String(row.modelData[key]))
                    }
                }
            }

            Caption {
                visible: marks.pupils.length > 0
                text: qsTr("Choose a pupil to see why points were lost.")
            }

            Button {
                objectName: "unmarked"
                visible: marks.unmarked.length > 0
                text: qsTr("Rows not marked: %1").arg(marks.unmarked.length)
                symbol: "warning"
                onClicked: notes.show(text, marks.unmarked)
            }
        }
    }

    ColumnLayout {
        Layout.preferredWidth: 2
        Layout.alignment: Qt.AlignTop
        Layout.fillHeight: false
        spacing: Theme.gap

        Button {
            objectName: "saveMarks"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.keyHeight
            visible: marks.pupils.length > 0
            text: qsTr("Save marks…")
            symbol: "save"
            primary: true
            onClicked: saveSheet.open()
        }

        Button {
            objectName: "openClass"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Open a class file…")
            symbol: "folder"
            primary: marks.pupils.length === 0
            onClicked: openSheet.open()
        }

        Panel {
            Stepper {
                title: qsTr("Target")
                value: tab.target
                highest: App.limits.target
                onPicked: value => tab.target = value
            }

            Toggle {
                text: qsTr("Whole numbers at every step")
                isOn: tab.wholeSteps
                onClicked: tab.wholeSteps = !isOn
            }

            Toggle {
                objectName: "penalty"
                text: qsTr("A wrong answer or a repeat costs a point")
                isOn: tab.penalty
                onClicked: tab.penalty = !isOn
            }
        }
    }

    Sheet {
        id: notes

        readonly property int mostShown: 100
        property var messages: []

        function show(heading: string, list: var): void {
            title = heading;
            messages = list;
            open();
        }

        Repeater {
            model: notes.messages.slice(0, notes.mostShown)

            Label {
                required property var modelData

                objectName: "reason"
                Layout.fillWidth: true
                text: Theme.say(modelData)
            }
        }

        Caption {
            visible: notes.messages.length === 0 || notes.messages.length > notes.mostShown
            text: notes.messages.length === 0 ? qsTr("No point was lost.") : qsTr("Save the marks to see the rest.")
        }
    }

    FileSheet {
        id: openSheet

        title: qsTr("Open a class file")
        patterns: ["*.xlsx", "*.xls", "*.csv", "*.tsv", "*.txt", "*.json", "*.jsonl"]
        onChosen: path => {
            // The same file may have been changed and saved since.
            tab.path = "";
            tab.path = path;
        }
    }

    FileSheet {
        id: saveSheet

        title: qsTr("Save the marks")
        patterns: ["*.csv"]
        suggestedName: qsTr("marks.csv")
        onChosen: path => marks.save(path, App.language)
    }
}
