#include <bits/stdc++.h>
#define ff first
#define ss second
using namespace std;
char arr[1005][1005];
int kx[]={-1,1,0,0},ky[]={0,0,-1,1};
int main()
{
    int tc;scanf("%d",&tc);
    while(tc--){
        int r,c;scanf("%d%d",&r,&c);
        queue<pair<int,int>>F,J;
        for(int i=0;i<r;i++){scanf("%s",arr[i]);
            for(int j=0;j<c;j++){if(arr[i][j]=='F')F.push({i,j});if(arr[i][j]=='J')J.push({i,j});}}
        int cnt=0;
        while(!J.empty()){
            cnt++;
            for(int i=0;i<F.size();i++){
                auto u=F.front();F.pop();
                for(int k=0;k<4;k++){int x=u.ff+kx[k],y=u.ss+ky[k];
                    if(x>=0&&y>=0&&x<r&&y<c&&arr[x][y]=='.')arr[x][y]='F',F.push({x,y});}
            }
            int sz=J.size();
            for(int i=0;i<sz;i++){
                auto u=J.front();J.pop();
                for(int k=0;k<4;k++){int x=u.ff+kx[k],y=u.ss+ky[k];
                    if(x<0||y<0||x>=r||y>=c){printf("%d\n",cnt);goto hell;}
                    if(arr[x][y]=='.')arr[x][y]='J',J.push({x,y});}
            }
        }
        printf("IMPOSSIBLE\n");
        hell:;
    }
}
