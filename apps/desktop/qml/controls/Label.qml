import QtQuick
import Make24

// All text goes through here, so that a name or an answer is never read as markup.
Text {
    property int size: Theme.body
    property bool strong: false

    textFormat: Text.PlainText
    color: Theme.ink
    wrapMode: Text.Wrap
    verticalAlignment: Text.AlignVCenter
    font.family: strong ? Theme.headingFont : Theme.textFont
    font.bold: strong
    font.pixelSize: size
    font.hintingPreference: Font.PreferNoHinting
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
