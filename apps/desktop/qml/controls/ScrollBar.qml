import QtQuick
import QtQuick.Templates as T
import Make24

T.ScrollBar {
    id: bar

    implicitWidth: Theme.margin
    padding: Theme.dp(3)
    minimumSize: 0.08
    visible: size < 0.999

    contentItem: Rectangle {
        radius: width / 2
        color: Theme.muted
        opacity: bar.pressed || bar.hovered ? 0.9 : 0.45
    }
}
