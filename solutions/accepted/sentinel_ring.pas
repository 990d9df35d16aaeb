{ One shared queue, fires first, on a grid with a ring of "outside" squares
  that is redrawn for each maze and saves every bounds test. }
program SentinelRing;
{$mode objfpc}{$H+}

const
  MaxSide = 1000;
  Stride = MaxSide + 2;
  Outside = ' ';
  Moves: array[1..4] of LongInt = (-Stride, -1, 1, Stride);

var
  Grid: array[0..Stride * Stride - 1] of Char;
  Queue, Minutes: array[0..MaxSide * MaxSide - 1] of LongInt;
  Tail: LongInt;

procedure Push(Square, Minute: LongInt);
begin
  Queue[Tail] := Square;
  Minutes[Tail] := Minute;
  Inc(Tail);
end;

procedure ReadMaze;
var
  Rows, Cols, R, C, Joe: LongInt;
  Line: string;
begin
  ReadLn(Rows, Cols);
  for R := 0 to Rows + 1 do
    FillChar(Grid[R * Stride], Cols + 2, Outside);
  Tail := 0;
  Joe := 0;
  for R := 1 to Rows do
  begin
    ReadLn(Line);
    for C := 1 to Cols do
    begin
      Grid[R * Stride + C] := Line[C];
      case Line[C] of
        'F': Push(R * Stride + C, 0);
        'J': Joe := R * Stride + C;
      end;
    end;
  end;
  Push(Joe, 0);
end;

{ Returns the minute at which Joe is out, or 0. }
function Escape: LongInt;
var
  Head, From, Step: LongInt;
begin
  Head := 0;
  while Head < Tail do
  begin
    From := Queue[Head];
    for Step in Moves do
      if Grid[From + Step] = '.' then
      begin
        Grid[From + Step] := Grid[From];
        Push(From + Step, Minutes[Head] + 1);
      end
      else if (Grid[From + Step] = Outside) and (Grid[From] = 'J') then
        Exit(Minutes[Head] + 1);
    Inc(Head);
  end;
  Result := 0;
end;

var
  Mazes, I, Minute: LongInt;
begin
  ReadLn(Mazes);
  for I := 1 to Mazes do
  begin
    ReadMaze;
    Minute := Escape;
    if Minute = 0 then
      WriteLn('IMPOSSIBLE')
    else
      WriteLn(Minute);
  end;
end.
