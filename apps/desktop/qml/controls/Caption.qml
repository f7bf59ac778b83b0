import QtQuick
import QtQuick.Layouts
import Make24

// A quiet line in a column.
Label {
    Layout.fillWidth: true
    size: Theme.small
    color: Theme.muted
}
