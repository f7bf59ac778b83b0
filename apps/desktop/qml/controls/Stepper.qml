import QtQuick
import QtQuick.Layouts
import Make24

// A whole number, typed or stepped.
RowLayout {
    id: stepper

    property string title
    property int value
    property int lowest: 0
    property int highest: 99

    signal picked(int value)

    spacing: Theme.tight

    Label {
        Layout.fillWidth: true
        text: stepper.title
    }

    Button {
        objectName: stepper.objectName + ":less"
        text: qsTr("Less")
        symbol: "-"
        symbolOnly: true
        enabled: stepper.value > stepper.lowest
        onClicked: stepper.picked(stepper.value - 1)
    }

    Field {
        Layout.fillWidth: false
        text: stepper.value
        horizontalAlignment: TextInput.AlignHCenter
        inputMethodHints: Qt.ImhDigitsOnly
        Accessible.name: stepper.title
        onTextEdited: if (acceptableInput)
            stepper.picked(Number(text))
        onActiveFocusChanged: text = Qt.binding(() => stepper.value)

        validator: IntValidator {
            bottom: stepper.lowest
            top: stepper.highest
            locale: "C"
        }
    }

    Button {
        objectName: stepper.objectName + ":more"
        text: qsTr("More")
        symbol: "+"
        symbolOnly: true
        enabled: stepper.value < stepper.highest
        onClicked: stepper.picked(stepper.value + 1)
    }
}
