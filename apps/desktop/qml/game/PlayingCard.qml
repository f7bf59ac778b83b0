import QtQuick
import Make24

// A card on the table: it deals in, lifts when chosen, dims when used, and shows what it has become.
Pressable {
    id: card

    readonly property var blank: ({
            "rank": 1,
            "suit": 0,
            "state": "gone",
            "value": "",
            "working": []
        })
    property var place: blank
    property int order: 0
    property int round: 0
    property real shiftX: 0
    property real shiftY: 0
    readonly property bool chosen: place.state === "chosen"
    readonly property bool used: place.state === "used" && Table.view.phase === "playing"
    readonly property bool merged: place.working.length > 0
    // From 0, off the table, to 1.
    property real dealt: 1
    property real lift: chosen ? Theme.margin : hovered && enabled && !down ? Theme.tight : 0

    text: place.value
    radius: width * 0.088
    ringGap: Theme.gap
    z: place.state === "gone" ? 0 : 1
    Accessible.name: qsTr("Card %1").arg(text)
    Accessible.checked: chosen
    Accessible.ignored: place.state === "gone"
    onRoundChanged: dealing.restart()
    Component.onCompleted: dealing.restart()

    transform: Translate {
        x: card.shiftX
        y: card.shiftY - card.lift - (1 - card.dealt) * card.height * 0.4
    }

    component Glide: NumberAnimation {
        duration: Theme.smooth
        easing.type: Easing.OutCubic
    }

    Behavior on shiftX {
        Glide {}
    }

    Behavior on shiftY {
        Glide {}
    }

    Behavior on lift {
        Glide {}
    }

    SequentialAnimation {
        id: dealing

        PropertyAction {
            target: card
            property: "dealt"
            value: 0
        }

        PauseAnimation {
            duration: card.order * Theme.quick * 0.6
        }

        Glide {
            target: card
            property: "dealt"
            to: 1
        }
    }

    background: Item {
        property real strength: card.place.state === "gone" ? 0 : card.used ? 0.35 : 1

        opacity: strength * Math.min(1, card.dealt * 3)
        scale: card.used ? 0.92 : 1
        rotation: (1 - card.dealt) * -14

        Behavior on strength {
            Glide {}
        }

        Behavior on scale {
            Glide {}
        }

        Rectangle {
            y: Theme.tight + card.lift * 0.6
            width: parent.width
            height: parent.height
            visible: !card.used
            radius: card.radius
            color: Theme.shadow
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: -Theme.tight
            visible: card.chosen
            radius: card.radius + Theme.tight
            color: Theme.dark ? Theme.accent : Theme.accentEdge
        }

        CardFace {
            anchors.fill: parent
            visible: !card.merged
            rank: card.place.rank
            suit: card.place.suit
            faces: Table.view.rules.faces
        }

        Rectangle {
            anchors.fill: parent
            visible: card.merged
            radius: card.radius
            color: Theme.paper

            Formula {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -parent.height * 0.06
                width: parent.width * 0.84
                parts: card.merged ? [card.place.value] : []
                size: parent.width * 0.52
                color: Theme.inkOnPaper
            }

            Formula {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height * 0.86 - height / 2
                width: parent.width * 0.88
                parts: card.place.working
                size: parent.width * 0.14
                color: Theme.inkOnPaper
            }
        }
    }
}
