pragma ComponentBehavior: Bound
import QtQuick
import Make24

// One short burst each time that `celebrating` turns true.
Item {
    id: confetti

    property bool celebrating: false
    property real time

    visible: burst.running
    onCelebratingChanged: celebrating && Theme.moves ? burst.restart() : burst.stop()

    NumberAnimation on time {
        id: burst

        running: false
        from: 0
        to: 1
        duration: 1500
    }

    Repeater {
        model: 64

        Rectangle {
            required property int index
            readonly property real angle: index * 2.4
            readonly property real reach: (0.25 + (index * 0.618) % 0.75) * (1 - Math.pow(1 - confetti.time, 4))

            x: confetti.width * (0.5 + 0.55 * Math.cos(angle) * reach)
            y: confetti.height * (0.3 + 0.35 * Math.sin(angle) * reach + 0.4 * confetti.time * confetti.time)
            width: Theme.dp(index % 3 === 0 ? 10 : 14)
            height: index % 3 === 0 ? width : width / 2
            radius: index % 3 === 0 ? width / 2 : 2
            rotation: index * 40 + confetti.time * 540
            antialiasing: true
            opacity: Math.min(1, 4 * (1 - confetti.time))
            color: [Theme.accent, Theme.cardBack, Theme.right, Theme.accent][index % 4]
        }
    }
}
