pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

GridLayout {
    id: presets

    required property var rules

    signal changed(var changes)

    Layout.fillHeight: false
    columns: 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: [["young", qsTr("Little ones"), qsTr("Add and subtract to make 10")], ["school", qsTr("School"), qsTr("Cards up to 10, no fractions")], ["classic", qsTr("Classic"), qsTr("The whole deck, fractions too")], ["expert", qsTr("Experts"), qsTr("Some hands are impossible")]]

        Tile {
            required property var modelData
            readonly property var preset: App.presets[modelData[0]]

            objectName: "preset:" + modelData[0]
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumWidth: Theme.dp(140)
            Layout.preferredWidth: Layout.minimumWidth
            text: modelData[1]
            detail: modelData[2]
            chosen: Object.keys(preset).every(key => preset[key] === presets.rules[key])
            onClicked: presets.changed(preset)
        }
    }
}
