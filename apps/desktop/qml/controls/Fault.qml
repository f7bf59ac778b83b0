import QtQuick
import QtQuick.Layouts
import Make24

// Why something was refused. It takes no room while there is no message.
RowLayout {
    id: fault

    property var message: null

    visible: Boolean(message)
    spacing: Theme.gap

    Icon {
        name: "warning"
        color: Theme.wrong
    }

    Label {
        Layout.fillWidth: true
        text: Theme.say(fault.message)
        color: Theme.wrong
        Accessible.role: Accessible.AlertMessage
    }
}
