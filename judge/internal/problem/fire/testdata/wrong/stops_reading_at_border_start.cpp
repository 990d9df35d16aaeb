#include <iostream>
#include <string>
#include <queue>
using namespace std;
string k[1000];
struct tri{int a,b,c;};
int main(){
    int t,n,m;
    cin>>t;
    while(t-- && cin>>n>>m){
        bool easy=false;
        queue<tri> q; tri J;
        for(int i=0;i<n&&!easy;i++){
            cin>>k[i];
            for(int j=0;j<m;j++){
                if(k[i][j]=='F') q.push({i,j,0});
                if(k[i][j]=='J'){ J={i,j,1}; if(i==0||j==0||i==n-1||j==m-1) easy=true; }
            }
        }
        if(easy){cout<<1<<endl;continue;}
        q.push(J);
        int wyn=0;
        while(!q.empty()&&!wyn){
            tri x=q.front();q.pop();
            for(int i=1;i<8;i+=2){
                int a=x.a+i/3-1,b=x.b+i%3-1;
                if(a<0||b<0||a>=n||b>=m) wyn=x.c;
                else if(k[a][b]=='.'){k[a][b]='#';q.push({a,b,x.c+(x.c>0)});}
            }
        }
        if(wyn)cout<<wyn<<endl; else cout<<"IMPOSSIBLE"<<endl;
    }
}
