import QtQuick
import QtQuick.Layouts
import Make24

// Things that belong together, in a column.
Rectangle {
    id: panel

    property string title
    default property alias content: column.data

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    implicitHeight: column.implicitHeight + 2 * Theme.margin
    radius: Theme.radius
    color: Theme.panel

    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.margin
        width: parent.width - 2 * x
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            visible: text !== ""
            text: panel.title
            strong: true
            Accessible.role: Accessible.Heading
        }
    }
}
