@echo off
rem Runs Vedette, building it first if this checkout has not been built as it now stands.
rem It writes nothing to standard output, which belongs to the command.
rem Paths stay in quotes, and out of blocks and CALL lines, where their punctuation would be read as syntax.
setlocal DisableDelayedExpansion
set "vedette_root=%~dp0"
set "vedette_command=%~1"
set "vedette_status=2"
for %%V in (page outcome release archive draft sharing) do set "vedette_%%V="
if exist "%JAVA_HOME%\bin\java.exe" set "PATH=%JAVA_HOME%\bin;%PATH%"

rem The output is UTF-8, so the console reads it as such while the command runs. CHCP would swallow the input.
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "vedette_page=%%P"
chcp 65001 <nul >nul 2>&1

if exist "%vedette_root%src\installer\windows\main\java\Launcher.java" goto prepare
pushd "%vedette_root%"
for /f "tokens=2 delims=[]" %%L in ('dir /al "%~nx0" 2^>nul') do set "vedette_root=%%~dpL"
popd
if exist "%vedette_root%src\installer\windows\main\java\Launcher.java" goto prepare
>&2 echo Vedette's sources are not beside this file. Run the one in the checkout, or a symbolic link to it.
goto finish

:prepare
rem Java cannot read letters outside the system's code page in an argument. A folder's short name has none.
for %%R in ("%vedette_root%vedette.cmd") do set "vedette_short=%%~sdpR"
pushd "%vedette_short%"
set "vedette_java=java.exe -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
if not exist target\launcher\Launcher.class goto from_source
for /f "delims=" %%S in ('%vedette_java% -cp target\launcher Launcher') do set "%%S"
if defined vedette_outcome goto prepared

:from_source
for /f "tokens=2 delims=@" %%V in ('java.exe --describe-module jdk.compiler 2^>nul') do set "vedette_release=%%V"
if not defined vedette_release goto no_java
for /f "delims=.-+" %%V in ("%vedette_release%") do set "vedette_release=%%V"
if %vedette_release% LSS 17 goto no_java
for /f "delims=" %%S in ('%vedette_java% src\installer\windows\main\java\Launcher.java source') do set "%%S"
goto prepared

:no_java
>&2 echo Vedette needs a JDK, 17 or later, and found none. Install one, or set JAVA_HOME to one.

:prepared
popd
if not "%vedette_outcome%"=="ready" goto finish
if not defined vedette_archive set "vedette_root=%vedette_short%"
if defined vedette_archive set vedette_sharing="-XX:SharedArchiveFile=%vedette_root%%vedette_archive%"
if defined vedette_draft set vedette_sharing="-XX:ArchiveClassesAtExit=%vedette_root%%vedette_draft%"
java.exe %vedette_options% %vedette_sharing% --module-path "%vedette_root%%vedette_build%" --module vedette.app/vedette.app.Main %*
set "vedette_status=%errorlevel%"
if not defined vedette_draft goto finish
rem A run that was killed may have left half an archive.
if "%vedette_status%"=="0" move /y "%vedette_root%%vedette_draft%" "%vedette_root%%vedette_archive%" >nul 2>&1
if exist "%vedette_root%%vedette_draft%" del /f "%vedette_root%%vedette_draft%" >nul 2>&1

:finish
if defined vedette_page chcp %vedette_page% <nul >nul 2>&1
rem A double click gives no command, and its console would close on the message.
if not "%vedette_status%"=="0" if not defined vedette_command pause >&2
exit /b %vedette_status%
