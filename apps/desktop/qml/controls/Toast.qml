import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

// Announcements, one at a time. A warning stays until it is closed.
T.Popup {
    id: toast

    property var waiting: []
    readonly property var shown: waiting[0] ?? {
        "message": null,
        "isWarning": false
    }

    function dismiss(): void {
        waiting = waiting.slice(1);
    }

    objectName: "toast"
    x: Math.round((Theme.windowSize.width - width) / 2)
    y: Theme.touch + Theme.margin
    z: 1
    width: Math.min(Theme.column, Theme.windowSize.width - 2 * Theme.margin)
    height: implicitContentHeight + 2 * padding
    padding: Theme.tight
    leftPadding: Theme.margin
    visible: waiting.length > 0
    closePolicy: T.Popup.NoAutoClose

    background: Rectangle {
        radius: Theme.radius
        color: Theme.ink
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            name: toast.shown.isWarning ? "warning" : "check"
            color: Theme.table
        }

        Label {
            Layout.fillWidth: true
            Layout.margins: Theme.tight
            text: Theme.say(toast.shown.message)
            color: Theme.table
            Accessible.role: Accessible.AlertMessage
        }

        Button {
            objectName: "closeToast"
            text: qsTr("Close")
            symbol: "close"
            symbolOnly: true
            onClicked: toast.dismiss()
        }
    }

    Timer {
        interval: 4000
        repeat: true
        running: toast.visible && !toast.shown.isWarning
        onTriggered: toast.dismiss()
    }

    Shortcut {
        sequence: "Escape"
        enabled: toast.visible
        onActivated: toast.dismiss()
    }

    Connections {
        function onAnnounced(message: var, isWarning: bool): void {
            if (!toast.waiting.some(other => other.message.en === message.en))
                toast.waiting = toast.waiting.concat([{
                            "message": message,
                            "isWarning": isWarning
                        }]);
        }

        target: App
    }
}
