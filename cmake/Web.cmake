# Links the game for the browser. docs/developer/web.md tells how it runs there.
set(imports ${PROJECT_SOURCE_DIR}/packaging/web/imports.js)
set_property(TARGET fruitdrop PROPERTY LINK_DEPENDS ${imports})
target_link_options(fruitdrop PRIVATE
    -O2 --js-library=${imports}
    -Wl,--wrap=SDL_OpenAudioDevice,--wrap=SDL_CloseAudioDevice
    -sMODULARIZE -sEXPORT_ES6 "-sENVIRONMENT=web,worker"
    # The game blocks while it waits for input or for its database, which the page's own thread may not.
    -sPROXY_TO_PTHREAD -sINVOKE_RUN=0 -sPTHREAD_POOL_SIZE=3 -sPTHREAD_POOL_DELAY_LOAD
    -sSTACK_SIZE=2MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB
    -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=1GB -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth
    "-sEXPORTED_FUNCTIONS=_main,_game_take_message,_game_run_errand,_malloc,_free"
    "-sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,stringToNewUTF8")
