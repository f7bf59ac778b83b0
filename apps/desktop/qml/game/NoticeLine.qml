import QtQuick
import QtQuick.Layouts
import Make24

// What the game has to say, or else what to do next.
Item {
    id: notice

    readonly property var view: Table.view
    readonly property color ink: view.tone === "right" ? Theme.right : view.tone === "wrong" ? Theme.wrong : view.tone === "hint" ? Theme.accentText : view.notice ? Theme.ink : Theme.muted

    function guidance(): string {
        if (view.offered.buzz0)
            return qsTr("Buzz when you know it. First to %1 wins.").arg(view.pointsToWin);
        if (view.turn >= 0)
            return qsTr("%1 answers: %2 s to go").arg(Theme.sideName(view.turn)).arg(Math.ceil(Table.timeLeft / 1000));
        if (view.merging && view.operator)
            return qsTr("Now tap another card.");
        if (view.merging)
            return view.entered.parts.length > 0 ? qsTr("Choose a sign, or tap a different card.") : qsTr("Tap a card, a sign, then another card.");
        return view.entered.parts.length > 0 ? qsTr("Use every card once to make %1.").arg(view.target) : qsTr("Tap the cards and signs. Use every card once.");
    }

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.touch, words.implicitHeight)

    Row {
        anchors.centerIn: parent
        spacing: Theme.dp(6)

        Icon {
            id: sign

            anchors.verticalCenter: parent.verticalCenter
            visible: notice.view.tone !== "plain"
            name: notice.view.tone === "right" ? "check" : notice.view.tone === "wrong" ? "close" : "hint"
            color: notice.ink
        }

        Label {
            id: words

            objectName: "notice"
            width: Math.min(Math.ceil(unwrapped.advanceWidth) + 2, notice.width - (sign.visible ? sign.width + parent.spacing : 0))
            text: Theme.say(notice.view.notice) || notice.guidance()
            size: Theme.wide && notice.view.mode === "duel" ? Theme.large : notice.view.notice || Theme.wide ? Theme.body : Theme.small
            color: notice.ink
            horizontalAlignment: sign.visible ? Text.AlignLeft : Text.AlignHCenter
            Accessible.role: Accessible.AlertMessage
        }
    }

    TextMetrics {
        id: unwrapped

        font: words.font
        text: words.text
    }
}
