#include <iostream>
#include <vector>
#include <string>
using namespace std;
typedef vector<pair<int,int>> lst;
int main(){
int k; cin>>k;
while(k-->0){
int r,c; cin>>r>>c;
vector<string> b(r); lst f,j;
for(int x=0;x<r;x++){ cin>>b[x];
 for(int y=0;y<c;y++){ if(b[x][y]=='F')f.push_back({x,y}); if(b[x][y]=='J')j.push_back({x,y}); } }
int mins=0; bool out=0;
while(!out && j.size()>0){
 mins++;
 lst f2,j2;
 for(auto p:f){ int x=p.first,y=p.second;
  if(x>0 && b[x-1][y]=='.'){b[x-1][y]='F';f2.push_back({x-1,y});}
  if(x<r-1 && b[x+1][y]=='.'){b[x+1][y]='F';f2.push_back({x+1,y});}
  if(y>0 && b[x][y-1]=='.'){b[x][y-1]='F';f2.push_back({x,y});}
  if(y<c-1 && b[x][y+1]=='.'){b[x][y+1]='F';f2.push_back({x,y+1});}
 }
 for(auto p:j){ int x=p.first,y=p.second;
  if(x==0||y==0||x==r-1||y==c-1){out=1;break;}
  if(b[x-1][y]=='.'){b[x-1][y]='J';j2.push_back({x-1,y});}
  if(b[x+1][y]=='.'){b[x+1][y]='J';j2.push_back({x+1,y});}
  if(b[x][y-1]=='.'){b[x][y-1]='J';j2.push_back({x,y-1});}
  if(b[x][y+1]=='.'){b[x][y+1]='J';j2.push_back({x,y+1});}
 }
 f=f2;j=j2;
}
if(out)cout<<mins<<"\n"; else cout<<"IMPOSSIBLE\n";
}
}
