import QtQuick
import QtQuick.Layouts
import Make24

// Draws Table.view and sends actions. It knows none of the rules.
Page {
    id: page

    readonly property var view: Table.view
    readonly property bool playing: view.phase === "playing"
    readonly property bool over: view.phase === "won" || view.phase === "lost"
    readonly property bool awaitingBuzz: Boolean(view.offered.buzz0)
    readonly property var letterKeys: ({
            "h": "hint",
            "n": "claim",
            "g": "give_up",
            "d": "next",
            "i": "switch_input",
            "p": "pause resume",
            "z": "buzz0",
            "m": "buzz1",
            "=": "done"
        })

    function leave(): void {
        if (view.mode === "practice") {
            Table.act("pause");
            backWanted();
        } else if (view.phase === "finished" || (view.mode === "find_all" && over)) {
            abandon();
        } else {
            leaveSheet.open();
        }
    }

    function abandon(): void {
        Table.leave();
        backWanted();
    }

    function explain(): void {
        if (view.attempt.text || view.solution.text)
            stepsSheet.walk(view.attempt.text, view.solution.text);
    }

    function listSolutions(): void {
        if (over && view.solution.text)
            solutionsSheet.open();
    }

    function press(key: int, text: string): void {
        const letter = text.toLowerCase();
        if (key === Qt.Key_Return || key === Qt.Key_Enter)
            Table.act("done resume" + (over ? " next" : ""));
        else if (key === Qt.Key_Backspace)
            Table.act("backspace");
        else if (key === Qt.Key_Delete)
            Table.act("clear");
        else if (letter in letterKeys)
            Table.act(letterKeys[letter]);
        else if (letter === "s" && view.offered.set_cards)
            setCardsSheet.open();
        else if (letter === "e")
            explain();
        else if (letter === "l")
            listSolutions();
        else if (text !== "")
            Table.type(text);
    }

    Keys.onEscapePressed: leave()
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Paste))
            Table.paste();
        else if (event.matches(StandardKey.Undo))
            Table.act("backspace");
        else if (!(event.modifiers & Qt.ControlModifier))
            press(event.key, event.text);
    }

    Backdrop {
        anchors.fill: parent
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: Theme.gap
        spacing: Theme.tight

        GameHeader {
            onLeaveWanted: page.leave()
            onPaceWanted: paceSheet.open()
            onCardsWanted: setCardsSheet.open()
        }

        Hand {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: Theme.gap
            Layout.leftMargin: Theme.wide ? 2 * Theme.section : Theme.gap
            Layout.rightMargin: Layout.leftMargin
            visible: page.playing || page.over
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: page.view.mode === "duel" ? Theme.dp(720) : Theme.column
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            Layout.fillHeight: false
            visible: page.playing || page.over
            spacing: Theme.tight

            FoundList {
                visible: page.view.mode === "find_all"
            }

            AnswerLine {}

            NoticeLine {}

            // These three take turns in one space, so that the cards keep their size.
            Item {
                Layout.fillWidth: true
                implicitHeight: Math.max(keypad.implicitHeight, page.over ? roundEnd.implicitHeight : 0)

                Keypad {
                    id: keypad

                    anchors.fill: parent
                    visible: page.playing && !page.awaitingBuzz
                    onStepsWanted: page.explain()
                }

                Buzzers {
                    anchors.fill: parent
                    visible: page.awaitingBuzz
                }

                RoundEnd {
                    id: roundEnd

                    anchors.fill: parent
                    visible: page.over
                    onStepsWanted: page.explain()
                    onSolutionsWanted: page.listSolutions()
                }
            }
        }

        Paused {
            visible: page.view.phase === "paused"
            onSettingsWanted: page.pageWanted("home/SettingsPage")
            onQuitWanted: page.quitWanted()
        }

        Finale {
            visible: page.view.phase === "finished"
            onHomeWanted: page.abandon()
        }
    }

    Confetti {
        anchors.fill: parent
        celebrating: page.view.phase === "won" || (page.view.phase === "finished" && (page.view.newBest || page.view.winner >= 0 || page.view.marks.includes("won")))
    }

    PaceSheet {
        id: paceSheet
    }

    SetCardsSheet {
        id: setCardsSheet
    }

    StepsSheet {
        id: stepsSheet
    }

    Sheet {
        id: solutionsSheet

        title: qsTr("All solutions")
        onAboutToShow: solver.solve(page.view.cards, String(page.view.target), page.view.rules)
        onClosed: solver.cancel()

        SolutionList {
            tallest: 6.5 * Theme.keyHeight
            onStepsWanted: expression => stepsSheet.walk("", expression)

            solver: Solver {
                id: solver
            }
        }
    }

    Question {
        id: leaveSheet

        title: qsTr("Leave this game?")
        detail: qsTr("It ends here, and you go back to the first screen.")
        confirmText: qsTr("Leave")
        onConfirmed: page.abandon()
    }
}
