import QtQuick
import QtQuick.Layouts
import Make24

// A narrow column in the middle of the table, while there are no cards to play.
Item {
    default property alias content: column.data

    Layout.fillWidth: true
    Layout.fillHeight: true

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Theme.section
        width: Theme.dp(310)
        spacing: Theme.margin
    }
}
