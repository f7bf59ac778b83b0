pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

// What a solver has found so far. Only the rows in sight are built, so a million are no trouble.
ColumnLayout {
    id: solutions

    required property Solver solver
    property real tallest: Infinity

    signal stepsWanted(string expression)

    function summary(): string {
        switch (solver.status) {
        case "working":
            return solver.count > 0 ? qsTr("Here is one. Looking for the rest…") : qsTr("Searching…");
        case "solved":
            return solver.count === 1 ? qsTr("There is just one way.") : qsTr("%1 different ways, simplest first.").arg(solver.count);
        case "impossible":
            return qsTr("These cards cannot make %1.").arg(solver.target);
        case "cancelled":
            return qsTr("Cancelled before the search was finished.");
        case "gave_up":
            return qsTr("The search needs too much memory, and was not finished.");
        }
        return "";
    }

    spacing: Theme.gap

    RowLayout {
        visible: solutions.summary() !== ""

        Label {
            objectName: "solverSummary"
            Layout.fillWidth: true
            text: solutions.summary()
            Accessible.role: Accessible.AlertMessage
        }

        Button {
            objectName: "cancelSearch"
            visible: solutions.solver.status === "working"
            text: qsTr("Cancel")
            onClicked: solutions.solver.cancel()
        }
    }

    Meter {
        visible: solutions.solver.status === "working"
        share: solutions.solver.progress
    }

    ListView {
        id: list

        readonly property real rowHeight: Theme.keyHeight

        Layout.fillWidth: true
        implicitHeight: Math.min(count * rowHeight, solutions.tallest)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: solutions.solver.count

        T.ScrollBar.vertical: ScrollBar {}

        delegate: Item {
            id: row

            required property int index
            // The status is read so that the first solution gives way to the simplest.
            readonly property var solution: solutions.solver.status && solutions.solver.solution(index)

            width: list.width
            height: list.rowHeight

            Pressable {
                id: button

                objectName: "solution" + row.index
                anchors.fill: parent
                anchors.margins: Theme.dp(3)
                horizontalPadding: Theme.margin
                text: row.solution.text
                Accessible.description: qsTr("Step by step")
                onActiveFocusChanged: if (activeFocus)
                    list.positionViewAtIndex(row.index, ListView.Contain)
                onClicked: solutions.stepsWanted(text)

                background: Rectangle {
                    radius: Theme.radius
                    color: button.hovered ? Theme.key : Theme.well
                }

                contentItem: RowLayout {
                    Label {
                        text: row.index + 1
                        size: Theme.small
                        color: Theme.muted
                    }

                    Formula {
                        Layout.fillWidth: true
                        parts: row.solution.parts
                    }

                    Icon {
                        name: "steps"
                        size: Theme.body
                        color: Theme.muted
                    }
                }
            }
        }
    }
}
