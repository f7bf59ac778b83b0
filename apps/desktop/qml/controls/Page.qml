import QtQuick

// What the window can show. Pages ask the window to move between them.
FocusScope {
    signal pageWanted(string name)
    signal backWanted
    signal quitWanted

    focus: true
}
