pragma ComponentBehavior: Bound
import QtQuick
import Make24

// Lays the cards out in whichever grid makes them largest.
Item {
    id: hand

    readonly property var places: Table.view.places
    readonly property int count: places.length
    readonly property int round: Table.view.round
    readonly property real gap: Theme.wide ? Theme.section : Theme.margin
    readonly property int columns: widthFor(Math.ceil(count / 2)) > widthFor(count) * 1.1 ? Math.ceil(count / 2) : count
    readonly property int rows: Math.ceil(count / Math.max(1, columns))
    readonly property real cardWidth: Math.floor(Math.max(1, Math.min(oneIsLeft ? (height - Theme.gap) / Theme.cardAspect : widthFor(columns), Theme.dp(200))))
    readonly property real cardHeight: Math.round(cardWidth * Theme.cardAspect)
    readonly property bool oneIsLeft: places.filter(place => place.state !== "gone").length === 1

    function widthFor(across: int): real {
        const down = Math.ceil(count / Math.max(1, across));
        return Math.min((width + gap) / Math.max(1, across) - gap, ((height - Theme.gap + gap) / Math.max(1, down) - gap) / Theme.cardAspect);
    }

    function home(index: int): point {
        const row = Math.floor(index / columns);
        const inRow = Math.min(columns, count - row * columns);
        return Qt.point((width + gap - inRow * (cardWidth + gap)) / 2 + index % columns * (cardWidth + gap), (height + Theme.gap + gap - rows * (cardHeight + gap)) / 2 + row * (cardHeight + gap));
    }

    // A card that merges flies to the one that it joins; the last card moves to the middle.
    function destination(index: int): point {
        if (oneIsLeft)
            return Qt.point((width - cardWidth) / 2, (height - cardHeight) / 2);
        const chosen = places.findIndex(place => place.state === "chosen");
        return home(places[index]?.state === "gone" && chosen >= 0 ? chosen : index);
    }

    Repeater {
        model: hand.count

        PlayingCard {
            required property int index
            readonly property point spot: hand.home(index)
            readonly property point goal: hand.destination(index)

            objectName: "card" + index
            x: Math.round(spot.x)
            y: Math.round(spot.y)
            width: hand.cardWidth
            height: hand.cardHeight
            shiftX: goal.x - spot.x
            shiftY: goal.y - spot.y
            place: hand.places[index] ?? blank
            order: index
            round: hand.round
            enabled: Boolean(Table.view.offered[objectName])
            onClicked: Table.act(objectName)
        }
    }
}
