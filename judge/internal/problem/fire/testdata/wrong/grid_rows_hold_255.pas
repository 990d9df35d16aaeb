// The grid is an array of short strings, which keep only the first 255 columns.
program fire;
var
  g: array[1..1000] of string[255];
  qr, qc, qt: array[1..1000000] of longint;
  cases, rows, cols, head, tail, r, c, t, ans: longint;

procedure push(y, x, time: longint);
begin
  if (y < 1) or (y > rows) or (x < 1) or (x > length(g[y])) or (g[y][x] = '#') then exit;
  g[y][x] := '#';
  inc(tail); qr[tail] := y; qc[tail] := x; qt[tail] := time;
end;

begin
  readln(cases);
  while cases > 0 do begin
    dec(cases); head := 0; tail := 0; ans := 0;
    readln(rows, cols);
    for r := 1 to rows do readln(g[r]);
    for t := 0 to 1 do
      for r := 1 to rows do
        for c := 1 to length(g[r]) do
          if g[r][c] = copy('FJ', t + 1, 1) then push(r, c, t);
    while (head < tail) and (ans = 0) do begin
      inc(head); r := qr[head]; c := qc[head]; t := qt[head];
      if (r = 1) or (c = 1) or (r = rows) or (c = cols) then ans := t;
      if t > 0 then inc(t);
      push(r - 1, c, t); push(r + 1, c, t); push(r, c - 1, t); push(r, c + 1, t);
    end;
    if ans > 0 then writeln(ans) else writeln('IMPOSSIBLE');
  end;
end.
