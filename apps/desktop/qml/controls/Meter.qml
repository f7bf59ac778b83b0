import QtQuick
import QtQuick.Layouts
import Make24

// A share, as a bar. The figure always stands beside it in words.
Rectangle {
    id: meter

    property real share: 0

    Layout.fillWidth: true
    implicitHeight: Theme.gap
    radius: height / 2
    color: Theme.well

    Rectangle {
        width: meter.share > 0 ? Math.max(height, parent.width * Math.min(1, meter.share)) : 0
        height: parent.height
        radius: parent.radius
        color: Theme.bar
    }
}
