import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    id: page

    property bool wholeSteps: false
    property string operators: "+-*/"

    function solve(): void {
        solver.solve(cards.text, target.text, {
                "whole_steps": wholeSteps,
                "operators": operators
            });
    }

    title: qsTr("Solver")
    widest: Theme.wide ? Theme.dp(900) : Theme.column

    GridLayout {
        columns: Theme.wide && solver.status !== "idle" && solver.status !== "refused" ? 2 : 1
        columnSpacing: Theme.section
        rowSpacing: Theme.margin

        Panel {
            id: form

            Layout.preferredWidth: 2
            Layout.maximumWidth: Theme.column
            Layout.alignment: Qt.AlignTop | Qt.AlignHCenter

            GridLayout {
                columns: 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.tight

                Caption {
                    text: qsTr("Cards (2 to 10 of them)")
                }

                Caption {
                    Layout.fillWidth: false
                    text: qsTr("Target")
                }

                Field {
                    id: cards

                    objectName: "solverCards"
                    focus: true
                    placeholderText: qsTr("Like 3 3 8 8")
                    onAccepted: page.solve()
                }

                Field {
                    id: target

                    objectName: "solverTarget"
                    Layout.fillWidth: false
                    Layout.preferredWidth: Theme.dp(104)
                    text: "24"
                    Accessible.name: qsTr("Target")
                    onAccepted: page.solve()
                }
            }

            OperatorChoice {
                current: page.operators
                onPicked: value => page.operators = value
            }

            Toggle {
                text: qsTr("Whole numbers at every step")
                isOn: page.wholeSteps
                onClicked: page.wholeSteps = !isOn
            }

            Fault {
                objectName: "solverFault"
                message: solver.fault
            }

            Button {
                objectName: "solve"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.keyHeight
                text: qsTr("Solve")
                primary: true
                onClicked: page.solve()
            }
        }

        SolutionList {
            Layout.preferredWidth: 3
            Layout.alignment: Qt.AlignTop
            tallest: Math.max(3.5 * Theme.keyHeight, page.room - Theme.dp(72) - (Theme.wide ? 0 : form.height))
            onStepsWanted: expression => steps.walk("", expression)

            solver: Solver {
                id: solver
            }
        }
    }

    StepsSheet {
        id: steps
    }
}
