; Installs for one user, and so needs no administrator.
; scripts/release defines VERSION, ICON, OUTPUT, FOLDER (the files) and REMOVALS (a Delete for each of them).
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; The two programs are nearly the same, and the second compresses well only if the first fits the dictionary.
SetCompressorDictSize 32

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FruitDrop"
!define PROGRAM "$INSTDIR\Fruit Drop.exe"
!define SHORTCUT "$SMPROGRAMS\Fruit Drop.lnk"

Name "Fruit Drop"
BrandingText "Fruit Drop ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Fruit Drop"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString CLOSE_FIRST ${LANG_ENGLISH} "Fruit Drop is running. Close it first."
LangString CLOSE_FIRST ${LANG_GERMAN} "Fruit Drop läuft noch. Bitte zuerst schließen."
LangString CLOSE_FIRST ${LANG_SPANISH} "Fruit Drop está abierto. Ciérralo primero."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Fruit Drop"
VIAddVersionKey /LANG=0 FileDescription "Fruit Drop Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) The Fruit Drop developers. MIT License."

; A running program cannot be replaced or deleted, and the rest of its files must not go without it.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CLOSE_FIRST) /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\fruitdrop.exe"
    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Fruit Drop"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Fruit Drop developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Only what was installed is deleted, since the player may have put files of their own in the folder.
Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\fruitdrop.exe"
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
