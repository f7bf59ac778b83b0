pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// Walks through an expression with the evaluator's two stacks, forwards and back.
Sheet {
    id: sheet

    property string answer
    property string solution
    property string expression
    property int at: 0
    readonly property var trace: App.trace(expression)
    readonly property var frame: trace.frames[at] ?? {
        "position": -1,
        "action": "",
        "operators": [],
        "operands": [],
        "story": null
    }
    readonly property int depth: Math.max(3, ...trace.frames.map(each => Math.max(each.operators.length, each.operands.length)))

    // Either may be empty. The player's own answer comes first.
    function walk(answer: string, solution: string): void {
        sheet.answer = answer;
        sheet.solution = solution;
        expression = answer || solution;
        at = 0;
        open();
    }

    function step(by: int): void {
        at = Math.max(0, Math.min(at + by, trace.frames.length - 1));
    }

    objectName: "stepsSheet"
    title: qsTr("Step by step")
    onKeyPressed: key => step(key === Qt.Key_Left ? -1 : key === Qt.Key_Right || key === Qt.Key_Return ? 1 : 0)

    component Pile: ColumnLayout {
        id: pile

        property string title
        property var items: []
        property int depth
        property bool justChanged
        readonly property real rowHeight: Math.min(Theme.dp(46), Theme.dp(236) / depth)

        Layout.preferredWidth: 1
        spacing: Theme.tight

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: pile.depth * pile.rowHeight + Theme.tight
            radius: Theme.radius
            color: Theme.well

            Repeater {
                model: pile.items

                Rectangle {
                    id: item

                    required property int index
                    required property string modelData
                    readonly property bool lit: pile.justChanged && index === pile.items.length - 1

                    x: Theme.tight
                    y: (pile.depth - 1 - index) * pile.rowHeight + Theme.tight
                    width: pile.width - 2 * x
                    height: pile.rowHeight - Theme.tight
                    radius: Theme.radius - Theme.tight
                    color: lit ? Theme.accent : Theme.key

                    Formula {
                        anchors.fill: parent
                        parts: [item.modelData]
                        size: Math.min(Theme.large, pile.rowHeight * 0.5)
                        color: item.lit ? Theme.inkOnAccent : Theme.ink
                    }
                }
            }
        }

        Caption {
            text: pile.title
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Choice {
        objectName: "walk"
        visible: sheet.answer !== "" && sheet.solution !== "" && sheet.answer !== sheet.solution
        values: [sheet.answer, sheet.solution]
        labels: [qsTr("Your answer"), qsTr("Solution")]
        current: sheet.expression
        onPicked: value => {
            sheet.at = 0;
            sheet.expression = value;
        }
    }

    Formula {
        objectName: "tokens"
        Layout.fillWidth: true
        parts: sheet.trace.parts.concat([";"])
        marked: sheet.frame.position
        size: Theme.title
    }

    RowLayout {
        spacing: Theme.margin

        Pile {
            objectName: "operands"
            title: qsTr("Numbers")
            items: sheet.frame.operands
            depth: sheet.depth
            justChanged: ["push_number", "reduce", "done"].includes(sheet.frame.action)
        }

        Pile {
            objectName: "operators"
            title: qsTr("Signs (; marks the end)")
            items: sheet.frame.operators
            depth: sheet.depth
            justChanged: sheet.frame.action === "push_operator"
        }
    }

    Label {
        objectName: "story"
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.touch
        text: Theme.say(sheet.frame.story)
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.AlertMessage
    }

    RowLayout {
        Button {
            objectName: "stepBack"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Previous")
            enabled: sheet.at > 0
            onClicked: sheet.step(-1)
        }

        Label {
            Layout.preferredWidth: Theme.dp(72)
            text: (sheet.at + 1) + " / " + sheet.trace.frames.length
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }

        Button {
            objectName: "stepOn"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Next")
            primary: true
            enabled: sheet.at < sheet.trace.frames.length - 1
            onClicked: sheet.step(1)
        }
    }
}
