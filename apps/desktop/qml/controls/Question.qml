import QtQuick
import QtQuick.Layouts
import Make24

// Asks before something that can't be undone. The game waits meanwhile, and Cancel is the default.
Sheet {
    id: question

    property string detail
    property string confirmText
    property bool pausedTheGame: false

    signal confirmed

    widest: Theme.dp(380)
    onAboutToShow: {
        pausedTheGame = Boolean(Table.view.offered.pause);
        if (pausedTheGame)
            Table.act("pause");
    }
    onOpened: cancel.forceActiveFocus()
    onClosed: if (pausedTheGame)
        Table.act("resume")

    Label {
        Layout.fillWidth: true
        text: question.detail
        color: Theme.muted
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            id: cancel

            objectName: "cancel"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            text: qsTr("Cancel")
            onClicked: question.close()
        }

        Button {
            objectName: "confirm"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.keyHeight
            text: question.confirmText
            primary: true
            onClicked: {
                question.close();
                question.confirmed();
            }
        }
    }
}
