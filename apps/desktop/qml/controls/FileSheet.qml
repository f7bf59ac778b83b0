pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

// Chooses a file to open, or a name to save under.
Sheet {
    id: sheet

    property var patterns: []
    // Empty when opening. Its ending is added to a name that lacks it.
    property string suggestedName
    readonly property bool saving: suggestedName !== ""
    property bool missing: false

    signal chosen(string path)

    function take(name: string): void {
        let path = Folders.resolve(name);
        if (Folders.isFolder(path)) {
            Folders.current = path;
            if (field.text === name)
                field.text = suggestedName;
            return;
        }
        const ending = suggestedName.slice(suggestedName.lastIndexOf("."));
        if (saving && !path.toLowerCase().endsWith(ending))
            path += ending;
        missing = !saving && !Folders.exists(path);
        replace.path = path;
        if (saving && Folders.exists(path))
            replace.open();
        else if (!missing)
            finish(path);
    }

    function finish(path: string): void {
        close();
        chosen(path);
    }

    onAboutToShow: {
        field.text = suggestedName;
        missing = false;
    }
    onOpened: field.forceActiveFocus()

    RowLayout {
        spacing: Theme.tight

        Button {
            text: qsTr("Home folder")
            symbol: "home"
            symbolOnly: true
            onClicked: sheet.take("~")
        }

        Button {
            text: qsTr("Up one folder")
            symbol: "up"
            symbolOnly: true
            onClicked: sheet.take("..")
        }

        Caption {
            text: Folders.current
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 6.5 * Theme.touch
        radius: Theme.radius
        color: Theme.well

        ListView {
            id: list

            anchors.fill: parent
            anchors.margins: Theme.tight
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: sheet.visible ? Folders.list(Folders.current, sheet.patterns) : []

            T.ScrollBar.vertical: ScrollBar {}

            delegate: Pressable {
                id: entry

                required property var modelData
                required property int index

                objectName: "file:" + text
                width: list.width
                horizontalPadding: Theme.gap
                text: modelData.name
                onActiveFocusChanged: if (activeFocus)
                    list.positionViewAtIndex(index, ListView.Contain)
                onClicked: sheet.take(text)

                background: Rectangle {
                    visible: entry.hovered
                    radius: Theme.radius
                    color: Theme.panel
                }

                contentItem: RowLayout {
                    spacing: Theme.gap

                    Icon {
                        name: entry.modelData.isFolder ? "folder" : "sheet"
                        color: entry.modelData.isFolder ? Theme.accentText : Theme.ink
                    }

                    Label {
                        Layout.fillWidth: true
                        text: entry.text
                        wrapMode: Text.NoWrap
                        elide: Text.ElideMiddle
                    }
                }
            }
        }

        Label {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("No such files in this folder.")
            color: Theme.muted
        }
    }

    RowLayout {
        spacing: Theme.gap

        Field {
            id: field

            objectName: "fileName"
            placeholderText: qsTr("File name")
            onAccepted: sheet.take(text)
        }

        Button {
            objectName: "takeFile"
            text: sheet.saving ? qsTr("Save") : qsTr("Open")
            primary: true
            enabled: field.text.trim() !== ""
            onClicked: sheet.take(field.text)
        }
    }

    Caption {
        visible: sheet.missing
        text: qsTr("There is no file with that name.")
        color: Theme.wrong
    }

    Question {
        id: replace

        property string path

        title: qsTr("Replace the file?")
        detail: qsTr("%1 exists already.").arg(path)
        confirmText: qsTr("Replace")
        onConfirmed: sheet.finish(path)
    }
}
