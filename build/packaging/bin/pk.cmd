@echo off
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\PK Studio.exe" "%~dp0..\app.asar\build\pk.js" %*
exit /b %errorlevel%
