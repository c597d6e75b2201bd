@echo off
rem Runs Vedette, building it first if this checkout has not been built as it now stands.
rem It writes nothing to standard output, which belongs to the command.
setlocal DisableDelayedExpansion

set "self=%~f0"
pushd "%~dp0"
for /f "tokens=2 delims=[]" %%L in ('dir /al "%~nx0" 2^>nul ^| findstr /c:"<SYMLINK>"') do set "self=%%~fL"
popd
for %%S in ("%self%") do set "root=%%~dpS"
set "builds=%root%target\launcher"
set "content=.mvn maps oob counters tables drills docs\rules"

set "java=java"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
set "release=0"
for /f "tokens=3 delims=.- " %%V in ('call "%java%" -version 2^>^&1 ^| findstr /c:" version "') do set "release=%%V"
set "release=%release:"=%"
if %release% LSS 17 (
  echo Vedette needs Java 17 or later, and found none. Install a JDK, or set JAVA_HOME to one.>&2
  exit /b 2
)

if not exist "%builds%" mkdir "%builds%" 2>nul
copy /y nul "%builds%\probe" >nul 2>&1 || if not exist "%builds%\probe" (
  echo Vedette cannot build: "%builds%" is not writable.>&2
  exit /b 2
)

rem Windows lets one process at a time redirect into a file, and frees it when that process ends.
set "outcome="
:await_lock
2>nul (9>"%builds%\lock.txt" call :prepare)
if not defined outcome (
  ping -n 2 127.0.0.1 >nul
  goto await_lock
)
if "%outcome%"=="no-maven" (
  echo Vedette must be built before it can run, which needs Maven. Install it, so that mvn is on the PATH.>&2
  exit /b 2
)
if "%outcome%"=="failed" (
  echo Vedette could not be built. Maven's report is in "%builds%\build.log".>&2
  exit /b 2
)

set "options=-XX:-UsePerfData -Xlog:disable -Xlog:all=error:stderr"
if %release% GEQ 24 set "options=%options% --enable-native-access=javafx.graphics --sun-misc-unsafe-memory-access=allow"

rem The output is UTF-8, so the console reads it as such while the command runs.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "page=%%P"
chcp 65001 <nul >nul
"%java%" %options% --module-path "%builds%\%build%\modules" --module vedette.app/vedette.app.Main %*
set "status=%errorlevel%"
chcp %page% <nul >nul
exit /b %status%

rem Sets build to a folder that matches the sources, and outcome to ready, no-maven or failed.
:prepare
set "outcome=ready"
pushd "%root%"
call :list_sources >"%builds%\sources.txt"
popd
set "build=none"
if exist "%builds%\current.txt" set /p build=<"%builds%\current.txt"
fc /b "%builds%\sources.txt" "%builds%\%build%\sources.txt" >nul && exit /b
set "outcome=no-maven"
where /q mvn || exit /b

rem A copy is built, so that neither Maven's files in the checkout nor a running window are disturbed.
set "outcome=failed"
set "build=build.%random%%random%"
set "work=%builds%\%build%\sources"
robocopy "%root%." "%work%" pom.xml >nul
robocopy "%root%src" "%work%\src" /e /xd target >nul
for %%D in (%content%) do if exist "%root%%%D" robocopy "%root%%%D" "%work%\%%D" /e >nul
pushd "%work%" || exit /b
call mvn -B -q -Plauncher -Dmaven.test.skip=true package <nul >"%builds%\build.log" 2>&1 && set "outcome=ready"
popd
if "%outcome%"=="ready" move "%work%\src\app\target\modules" "%builds%\%build%\modules" >nul || set "outcome=failed"
rmdir /s /q "%work%"
if "%outcome%"=="failed" exit /b
copy /y "%builds%\sources.txt" "%builds%\%build%\sources.txt" >nul
>"%builds%\current.txt" echo %build%
exit /b

:list_sources
for %%F in (pom.xml) do echo "%%F" %%~zF %%~tF
for /d %%M in (src\*) do (
  for %%F in ("%%M\pom.xml") do echo %%F %%~zF %%~tF
  call :list_folder "%%M\main"
)
for %%D in (%content%) do call :list_folder "%%D"
exit /b

:list_folder
if exist %1 for /r %1 %%F in (*) do echo "%%F" %%~zF %%~tF
exit /b
