pragma ComponentBehavior: Bound
import QtQuick
import Make24

// The four signs, woven faintly into the corners of a wide table.
Item {
    id: backdrop

    Repeater {
        model: Theme.wide ? [["+", 0.04, 0.8, 14], ["*", 0.125, 0.94, -8], ["/", 0.96, 0.82, -16], ["-", 0.87, 0.95, -16]] : []

        Icon {
            required property var modelData

            x: backdrop.width * modelData[1] - width / 2
            y: backdrop.height * modelData[2] - height / 2
            name: modelData[0]
            rotation: modelData[3]
            antialiasing: true
            size: Theme.dp(130)
            color: Theme.dark ? Theme.panel : Theme.well
        }
    }
}
