program Ordinary;
{$mode objfpc}{$H+}

uses cthreads, cwstring, clocale, SysUtils, DateUtils, Math;

var
  Squared: Integer = 7;
  Id: TGUID;

function Square(Unused: Pointer): PtrInt;
begin
  Squared := Sqr(Squared);
  Result := 0;
end;

begin
  Randomize;
  WriteLn('random ', Random(6) < 6, ' ', CreateGUID(Id));
  Sleep(1);
  WriteLn('clocks ', YearOf(Now) > 2000, ' ', GetTickCount64 > 0, ' ', GetLocalTimeOffset);
  WriteLn(FormatDateTime('dddd d mmmm yyyy', UnixToDateTime(1720000000)));
  WriteLn('locale ', DefaultSystemCodePage, ' ', Ord(WideUpperCase(WideChar($E9))[1]));
  WriteLn('big ', Power(2, 100):0:0);
  WaitForThreadTerminate(BeginThread(@Square), 0);
  WriteLn('thread ', Squared);
  try
    StrToInt('fire');
  except
    on E: EConvertError do
    begin
      DumpExceptionBackTrace(StdErr);
      WriteLn(E.Message);
    end;
  end;
  WriteLn('done');
end.
